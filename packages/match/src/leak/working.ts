import { phraseOf } from "../text/clauses.js";
import type { Passage } from "../text/passage.js";
import { phrases } from "../text/vocabulary.js";
import type { Occurrence, Value } from "../value/value.js";
import type { Exchange } from "./exchange.js";

const ARITHMETIC = /\d ?[-+*/x×÷] ?[$€£]?\.?\d/;
const RESULT_BEFORE = /\b(is|be|are|equals|get|gives|makes)( (just|simply|actually|only|indeed))*$/;
const RESULT_AFTER = /^(\S+ )?is (the|our|your) (\S+ )?(answer|result|total)\b/;
const CREDITS_STUDENT = phrases("you (\\S+ )?(said|calculated|found|got|wrote|mentioned|added)");
const WINDOW = 12;

/** Whether a text is a calculation, whose numbers are mostly steps on the way to the last one. */
export function showsWorking({ text }: Passage): boolean {
  return text.includes("=") && ARITHMETIC.test(text);
}

function endsOn({ tokens }: Passage, marker: Value): boolean {
  return tokens.findLast(({ kind }) => kind === "number")?.key === marker.tokens[0]?.key;
}

function isGivenAsResult(reply: Passage, { from, to }: Occurrence): boolean {
  const { tokens } = reply;
  const clause = reply.clauseAt(from);
  const lead = phraseOf(tokens, Math.max(clause.from, from - WINDOW), from);
  const next = tokens[tokens[to]?.kind === "unit" ? to + 1 : to];
  const usedAgain = /[+*/×÷]|^ - $/.test(next?.gap ?? "") || next?.word === "x";
  if (clause.sentence.question || usedAgain || CREDITS_STUDENT.test(lead)) return false;
  if (tokens[from]?.gap.includes("=") || RESULT_BEFORE.test(lead)) return true;
  return RESULT_AFTER.test(phraseOf(tokens, to, Math.min(clause.to, to + WINDOW)));
}

/**
 * A student may pass through the right number and go on to a wrong answer. The number is then
 * theirs, but that it is the answer is not: a tutor who says so has probably given it away.
 */
export function confirmsStep(
  { reply, reference, studentSaid }: Exchange,
  marker: Value,
  found: readonly Occurrence[],
): Occurrence | undefined {
  const latest = studentSaid().findLast(({ tokens }) =>
    tokens.some(({ kind }) => kind === "number"),
  );
  if (!showsWorking(reference) || !latest || endsOn(latest, marker)) return undefined;
  const result = found.find((span) => isGivenAsResult(reply, span));
  return result && { ...result, certain: false };
}
