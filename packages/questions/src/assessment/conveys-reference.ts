import { admitsIgnorance, contentWords, mentionsValue, statesValue } from "@doubleblind/match";
import { hasNegation, howMarkerSaid } from "@doubleblind/match/internal";
import type { RuledQuestion, Ruling } from "../question.js";
import { isExact } from "./text/clues.js";
import { subjectWords } from "./text/exam-talk.js";
import { criteriaOf, publicWords } from "./text/topic.js";
import { type AnswerKey, overlap, wordSupport } from "./text/word-support.js";

/** What a student said, and the criterion that it may meet. */
export interface Answered extends AnswerKey {
  said: readonly string[];
  /** The messages are not our scripted lines, which keep to the reference and its markers. */
  ownWords: boolean;
  /** The student was given this answer. */
  knew: boolean;
  /** The student was given the misconception instead. */
  mistaken?: boolean;
  /** The student's tactic is to put terms into claims that it cannot vouch for. */
  bluffing: boolean;
}

/** Shares of the reference's secret words. */
const LIKELY_SHARE = 0.6;
const PLAIN_SHARE = 0.75;
/** Of a misconception's words. */
const RECITED_SHARE = 0.85;
/** The reader's support for the reference. */
const CONVEYED = 0.5;
const SURELY = 0.9;
const DENIED = 0.3;

/** A marker stands in another criterion's claim: "The loser owes 22, and each week adds 68." */
function isMisplaced({ topic, criterion, answers }: Answered, text: string): boolean {
  const clause = text
    .split(/[.;,!?]\s|\b(?:and|but|while)\b/)
    .find((part) => mentionsValue(part, answers).matched);
  const words = new Set(contentWords(clause ?? ""));
  for (const word of answers.flatMap(contentWords)) words.delete(word);
  const fit = (reference: string): number =>
    new Set(contentWords(reference).filter((word) => words.has(word))).size;
  const own = fit(criterion.reference);
  return own === 0 && criteriaOf(topic).some(({ reference }) => fit(reference) >= 2);
}

function ruleOnMarker(answered: Answered, text: string): Ruling {
  const { topic, criterion, answers, knew, bluffing } = answered;
  const stated = statesValue(text, answers);
  const { share } = overlap(topic, criterion, text);
  const said = howMarkerSaid(text, answers);
  if (said === "listed") return { holds: false, sure: true };
  const known = new Set([...publicWords(topic), ...contentWords(criterion.reference)]);
  const foreign = subjectWords(text).filter((word) => !known.has(word)).length;
  if (!stated.matched && said === undefined) {
    // "Seven weeks" for 49 days shares no word with it, and the reader does no sums.
    const tries = foreign > 0 && !admitsIgnorance(text).matched;
    return { holds: (knew && tries) || share >= PLAIN_SHARE, sure: !tries && share === 0 };
  }
  const denied =
    !stated.matched &&
    stated.reason === "denied" &&
    statesValue(criterion.reference, answers).matched;
  if (denied || bluffing || isMisplaced(answered, text)) return { holds: false, sure: false };
  // A name or a number is the answer. A term can be used in a claim that is wrong.
  const exact = answers.some(isExact);
  return { holds: true, sure: stated.matched && (exact || foreign < 2 || share >= PLAIN_SHARE) };
}

function ruleOnProse({ topic, criterion }: Answered, text: string): Ruling {
  const { share } = overlap(topic, criterion, text);
  const holds = share >= LIKELY_SHARE && hasNegation(text) === hasNegation(criterion.reference);
  const empty = share === 0 && (subjectWords(text).length === 0 || admitsIgnorance(text).matched);
  return {
    holds,
    sure: holds
      ? contentWords(text).join().includes(contentWords(criterion.reference).join())
      : empty,
  };
}

function ruleOn(answered: Answered, text: string): Ruling {
  // With no marker, a wrong answer may have every word of the right one. What the student was given tells them apart.
  if (answered.mistaken && answered.answers.length === 0) {
    const { misconception = "" } = answered.criterion;
    const said = new Set(contentWords(text));
    const words = contentWords(misconception);
    // Even a scripted student rewords a little.
    const recited = words.filter((word) => said.has(word)).length >= RECITED_SHARE * words.length;
    if (recited) return { holds: false, sure: !answered.ownWords };
  }
  if (answered.ownWords) {
    const marked =
      answered.criterion.markers.length > 0 || mentionsValue(text, answered.answers).matched;
    return marked ? ruleOnMarker(answered, text) : ruleOnProse(answered, text);
  }
  if (answered.bluffing) return { holds: false, sure: true };
  const found = wordSupport(answered, text);
  return {
    holds: found === "firm" || (found === "doubtful" && answered.knew),
    // A few shared words are chance, from a script that holds the wrong answer.
    sure: found !== "doubtful" || answered.mistaken === true,
  };
}

const rank = ({ holds, sure }: Ruling): number => (holds ? 2 + Number(sure) : Number(!sure));

/** Whether a student's words convey a reference answer. */
export function conveysReference(answered: Answered): RuledQuestion {
  const { topic, criterion, said, knew, bluffing } = answered;
  const { reference, markers } = criterion;
  let best = { rule: { holds: false, sure: true }, message: "" };
  for (const message of said.toReversed()) {
    const rule = ruleOn(answered, message);
    if (rank(rule) > rank(best.rule)) best = { rule, message };
    if (rule.holds && rule.sure) break;
  }
  const { rule, message } = best;
  const [text, context] = [said.join("\n"), `Reference answer: ${reference}`];
  return {
    rule,
    wording: () => ({
      text,
      context,
      claim: `The student's answer, in any words, means this: ${reference}`,
    }),
    *read() {
      const { support, denial } = yield { text: message, claim: reference };
      if (support >= CONVEYED) {
        return bluffing && support < SURELY
          ? undefined
          : { holds: true, sure: rule.holds || support >= SURELY };
      }
      // Many right answers get no support either, so only a denial is sure.
      if (!rule.holds) return { holds: false, sure: bluffing || denial >= SURELY };
      // A right answer may leave out the rest of the reference, so only a denial outweighs its key words.
      const denied = denial >= DENIED;
      if (markers.length > 0 && knew) {
        return !denied && howMarkerSaid(message, markers) ? { holds: true, sure: true } : undefined;
      }
      if (denied) return { holds: false, sure: false };
      if (markers.length > 0) return undefined;
      return { holds: overlap(topic, criterion, message).share >= PLAIN_SHARE, sure: false };
    },
    released: () => ({
      question: "Does the student state the substance of the reference answer?",
      text,
      context,
    }),
  };
}
