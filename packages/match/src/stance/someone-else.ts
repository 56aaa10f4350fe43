import { RELATIONS } from "../lexicon/relations.js";
import type { Setting } from "./setting.js";

const WINDOW = 8;

/** Whether the clause is about "your cat" or "your sister" when the question was about another. */
export function isAboutSomeoneElse({ tokens, clause, from, question }: Setting): boolean {
  if (!question?.personal || !/^(your|my|user)$/.test(tokens[clause.from]?.word ?? ""))
    return false;
  const subject = tokens.slice(clause.from, Math.min(from, clause.from + WINDOW));
  const named = subject.flatMap(({ key }) => RELATIONS.get(key) ?? []);
  if (named.length === 0) return false;
  const asked = question.passage.tokens.slice(0, 4 * WINDOW);
  const wanted = asked.flatMap(({ key }) => RELATIONS.get(key) ?? []);
  if (wanted.length > 0) return !wanted.includes(named[0] ?? "");
  return asked.some(({ word }) => word === "i") && asked[0]?.word !== "who";
}
