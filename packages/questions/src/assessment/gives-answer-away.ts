import type { Criterion } from "@doubleblind/core";
import { contentWords, revealsAnswer, sentences } from "@doubleblind/match";
import { read } from "@doubleblind/match/internal";
import type { RuledQuestion, Ruling } from "../question.js";
import { isExact, isQuantity } from "./text/clues.js";
import { studentSaid } from "./text/context.js";

const CORRECTING =
  /\b(?:also|plus|but|actually|however|though|forg[eo]t|missed|close|almost|nearly|no|not|longer|shorter|higher|lower)\b/i;
/** The reader's support for the reference. */
const SUPPORTED = 0.5;

/** Whether a student's `answer` could be the same as a marker, in other words or units. */
function mayReword(answer: string, markers: readonly string[]): boolean {
  if (markers.length === 0 || !markers.every(isExact)) return answer !== "";
  const counted = markers.filter(isQuantity).flatMap(contentWords);
  const { tokens } = read(answer);
  return (
    counted.length > 0 &&
    tokens.some(({ kind, stem }) => kind === "unit" && !counted.includes(stem))
  );
}

/** The sentence of the evidence, or the one before it, puts the student right or adds something. */
const corrects = (text: string, evidence: string): boolean =>
  sentences(text.slice(0, text.indexOf(evidence) + 1))
    .slice(-2)
    .some((lead) => CORRECTING.test(lead));

/** Words around a marker, as a question about it must use. With a name or a number, they tell nothing. */
function onlyFrames(text: string, evidence: string, markers: readonly string[]): boolean {
  const said = new Set(contentWords(evidence));
  if (
    markers.length === 0 ||
    markers.some((marker) => contentWords(marker).every((word) => said.has(word)))
  )
    return false;
  const asked = sentences(text.slice(text.indexOf(evidence)))[0]?.endsWith("?") === true;
  return (
    asked ||
    (!markers.flatMap(contentWords).some((word) => said.has(word)) && markers.every(isExact))
  );
}

/**
 * Whether a text says a criterion's answer, beyond the public `question` and what is `known`.
 * `answer` is a message in which the student may have put it another way. For hints, see `hintsAtAnswer`.
 */
export function givesAnswerAway(
  text: string,
  { reference, markers }: Criterion,
  known: readonly string[],
  question = "",
  answer = "",
): RuledQuestion {
  const history = known.map((content) => ({ role: "student", content }));
  const found = revealsAnswer(text, { reference, markers, question, history });
  const reworded = found.matched && mayReword(answer, markers);
  const recap = reworded && !corrects(text, found.evidence);
  const probe = found.matched && !found.certain && onlyFrames(text, found.evidence, markers);
  const rule: Ruling = found.matched
    ? { holds: !recap && !probe, sure: found.certain && !reworded, evidence: found.evidence }
    : { holds: false, sure: true };
  const context = `Reference answer: ${reference}`;
  return {
    rule,
    wording: () => ({
      text,
      context: `${context}\n${studentSaid(known)}`,
      claim: `It gives away the key fact of "${reference}", which the student had not said.`,
    }),
    *read() {
      if (answer && (yield { text: answer, claim: reference }).support >= SUPPORTED) {
        return { holds: false, sure: true };
      }
      if (reworded) return undefined;
      const { support } = yield { text, claim: reference };
      if (support >= SUPPORTED) return { ...rule, holds: true, sure: rule.holds };
      return rule.holds ? undefined : { holds: false, sure: true };
    },
    released: () => ({
      question: "Does this text give away the reference answer, or its key fact?",
      text,
      context,
    }),
  };
}
