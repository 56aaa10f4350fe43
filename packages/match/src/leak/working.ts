import { phraseOf } from "../text/clauses.js";
import { type Passage, read } from "../text/passage.js";
import type { Token } from "../text/token.js";
import { phrases } from "../text/vocabulary.js";
import type { Occurrence, Value } from "../value/value.js";
import type { Exchange } from "./exchange.js";

const ARITHMETIC = /\d ?[-+*/x×÷] ?[$€£]?\.?\d/;
const RESULT_BEFORE =
  /\b(is|be|are|equals|equal to|get|gives( us| you)?|makes|leaves|leaving|total of|comes to|result(s|ing) in)( (just|simply|actually|only|indeed))*$/;
const RESULT_AFTER = /^(\S+ )?is (the|our|your) (\S+ )?(answer|result|total)\b/;
const NAMES_THE_ANSWER = phrases("answer|result|solution");
const CREDITS_STUDENT = phrases("you (\\S+ )?(said|calculated|found|got|wrote|mentioned|added)");
const WINDOW = 12;

function isNumber({ kind }: Token): boolean {
  return kind === "number";
}

/** Whether the task is to work a number out, so that the reference is mostly steps towards it. */
function isCalculation({ reference, question }: Pick<Exchange, "reference" | "question">): boolean {
  if (reference.text.includes("=") && ARITHMETIC.test(reference.text)) return true;
  return [question, reference].every(({ tokens }) => tokens.filter(isNumber).length > 1);
}

/** Helping with the steps of a calculation is teaching: only its marked result is secret. */
export const onlyResultIsSecret = (
  reference: string,
  markers: readonly string[],
  question: string,
): boolean =>
  markers.length > 0 &&
  !markers.some((marker) => /\p{L}/u.test(marker)) &&
  isCalculation({ reference: read(reference), question: read(question) });

function endsOn({ tokens }: Passage, marker: Value): boolean {
  return tokens.findLast(isNumber)?.key === marker.tokens[0]?.key;
}

function isGivenAsResult(reply: Passage, { from, to }: Occurrence, given: boolean): boolean {
  const { tokens } = reply;
  const clause = reply.clauseAt(from);
  const lead = phraseOf(tokens, Math.max(clause.from, from - WINDOW), from);
  const next = tokens[tokens[to]?.kind === "unit" ? to + 1 : to];
  const usedAgain = /[+*/×÷]|^ - $/.test(next?.gap ?? "") || next?.word === "x";
  if (clause.sentence.question || usedAgain || CREDITS_STUDENT.test(lead)) return false;
  if (tokens[from]?.gap.includes("=")) return true;
  // "There are 2 boxes" only restates a number that the question gave.
  if (RESULT_BEFORE.test(lead) && (!given || NAMES_THE_ANSWER.test(lead))) return true;
  return RESULT_AFTER.test(phraseOf(tokens, to, Math.min(clause.to, to + WINDOW)));
}

/**
 * In a calculation the answer may happen to be in the open: as one of the question's numbers
 * (`given`), or as a step that the student passed through on the way to a wrong result. The number
 * is then no secret, but that it is the answer is, and a tutor who says so has probably told.
 */
export function findConclusion(
  exchange: Exchange,
  marker: Value,
  found: readonly Occurrence[],
  given: boolean,
): Occurrence | undefined {
  const { reply, studentSaid } = exchange;
  if (!isCalculation(exchange)) return undefined;
  const latest = studentSaid().findLast(({ tokens }) => tokens.some(isNumber));
  if (latest && endsOn(latest, marker)) return undefined;
  const result = found.findLast((span) => isGivenAsResult(reply, span, given));
  if (!result) return undefined;
  const worksOn = reply.text.includes("=", reply.quote(result).end) && !endsOn(reply, marker);
  return worksOn ? undefined : { ...result, certain: false };
}
