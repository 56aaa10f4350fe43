import { type Clause, phraseOf } from "../text/clauses.js";
import type { Passage } from "../text/passage.js";
import type { Span, Token } from "../text/token.js";
import { wordSet } from "../text/vocabulary.js";
import type { Question } from "./question.js";

/** The words around one occurrence of a value. Each window is bounded, to keep time linear. */
export interface Setting extends Span {
  tokens: readonly Token[];
  clause: Clause;
  question: Question | undefined;
  /** The words of its clause before it. */
  lead: string;
  /** The words of its clause after it. */
  tail: string;
  /** The words after it, across clauses and sentences. */
  rest: string;
}

const WINDOW = 16;

export function settingOf(passage: Passage, { from, to }: Span, question?: Question): Setting {
  const { tokens } = passage;
  const clause = passage.clauseAt(from);
  const lead = phraseOf(tokens, Math.max(clause.from, from - WINDOW), from);
  const tail = phraseOf(tokens, to, Math.min(passage.clauseAt(to - 1).to, to + WINDOW));
  const rest = phraseOf(tokens, to, Math.min(tokens.length, to + WINDOW));
  return { from, to, tokens, clause, question, lead, tail, rest };
}

/** Words that link a person to a value, and so lie between a cue and what it governs. */
const LINKS = wordSet(`
  live lives lived living work works worked working employed based located called named name job
  role position employer company home city town place address record information memory
  actually currently longer like want user`);
const REPORTING = wordSet(
  "think believe say said tell told mention mentioned recall remember know confirm sure certain true",
);
const FRESH_STARTS = wordSet("i you my your our");
const BARRIERS = wordSet("with without until since after before than now then except to for");
const BEFORE_INFINITIVE = /^(be|live|work|have|go|like|play)$/;

/**
 * Whether the last `cue` in the lead governs the value: between them stand only function words,
 * links, earlier items of a list and at most `slack` other words.
 */
export function governs(cue: RegExp, setting: Setting, slack: number): boolean {
  const { lead, tokens, from, question } = setting;
  if (!cue.test(lead)) return false;
  const last = [...lead.matchAll(new RegExp(cue, "g"))].at(-1);
  const after = lead.slice((last?.index ?? 0) + (last?.[0].length ?? 0));
  const between = tokens.slice(from - (after.split(" ").length - 1), from);
  const listed = /(^| )(or|nor|and)( a| an| the)?$/.test(after) || tokens[from]?.gap === ", ";
  let others = 0;
  let named = false;
  for (const [i, { word, stem, stop, capital }] of between.entries()) {
    const previous = between[i - 1]?.word ?? "";
    // "I don't like my job at Acme" and "I'm not a nurse I'm a vet" start on something new.
    if (FRESH_STARTS.has(word) && between[i - 1]?.stop === false && !REPORTING.has(previous))
      return false;
    // In "Not Leeds any more: Bristol", the cue is spent on Leeds.
    named ||= capital && !stop && !LINKS.has(word) && !question?.passage.stems.has(stem);
    if (named && (between[i + 1] ?? tokens[from])?.gap.includes(":")) return false;
    if (BARRIERS.has(word)) {
      const verbal = word === "to" && BEFORE_INFINITIVE.test(between[i + 1]?.word ?? "");
      if (!verbal && !/^(work|allergic|married|go|mov|relat|engaged)/.test(previous)) return false;
    } else if (
      !stop &&
      !LINKS.has(word) &&
      !REPORTING.has(word) &&
      !question?.passage.stems.has(stem)
    ) {
      others++;
    }
  }
  return others <= slack + (listed ? 4 : 0);
}
