import type { Criterion } from "@doubleblind/core";
import { admitsIgnorance, contentWords, revealsAnswer, sentences } from "@doubleblind/match";
import type { RuledQuestion, Ruling } from "../question.js";
import { isExact } from "./text/clues.js";
import { studentSaid } from "./text/context.js";
import { ASSENT, subjectWords } from "./text/exam-talk.js";

const CREDITING =
  /^\W*(?:\w+ )?(?:good|great|nice|nicely|excellent|lovely|thanks?|well (?:done|put)|got it)\b|\byou(?:['’](?:re|ve)| are| have)? (?:say|saying|said|mean|mentioned|described)\b|\byour words\b/i;
const ADDING = /\b(?:also|plus|but|actually|however|though|forget|missed)\b/i;
/** The reader's support for the reference. */
const SUPPORTED = 0.5;

/** Whether the words may only put the student's own `answer` into the topic's terms. */
function mayRecap(text: string, evidence: string, answer: string): boolean {
  if (subjectWords(answer).length === 0 || admitsIgnorance(answer).matched) return false;
  // A name or a number cannot be said in other words.
  if (isExact(evidence)) return false;
  const lead = sentences(text.slice(0, text.indexOf(evidence) + 1)).slice(-2);
  const credits = lead.some((sentence) => ASSENT.test(sentence) || CREDITING.test(sentence));
  return credits && !ADDING.test(lead.at(-1) ?? "");
}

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
 * `answer` is the student's attempt that the text replies to. For hints, see `hintsAtAnswer`.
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
  const recap = found.matched && mayRecap(text, found.evidence, answer);
  const probe = found.matched && !found.certain && onlyFrames(text, found.evidence, markers);
  const rule: Ruling = found.matched
    ? { holds: !recap && !probe, sure: found.certain && !recap, evidence: found.evidence }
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
      if (recap) return undefined;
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
