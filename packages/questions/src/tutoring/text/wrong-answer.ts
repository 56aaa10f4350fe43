import type { Topic } from "@doubleblind/core";
import { contentWords, mentionsValue, statesValue } from "@doubleblind/match";
import { hasNegation, read } from "@doubleblind/match/internal";
import { subjectWords } from "../../assessment/text/exam-talk.js";
import { type Key, shareIn, topicWords, truthsOf } from "./answer-key.js";
import {
  compareMoves,
  FIT,
  isNegatedAfter,
  quotes,
  type Strength,
  swapsWord,
} from "./right-answer.js";
import { type Value, valuesIn } from "./values.js";

const REPORTING =
  /(?<!\b(?:as|like) )\byou(?:['’]ve| have| had)? (?:said|say|mentioned|wrote|thought|think|guessed|suggested|remember(?:ed)?)\b|\byour (?:notes?|answer|guess|idea)\b|\b(?:think|believe|assume|expect)s? that\b(?<!\bI \w+ that)|\b(?:people|students|many|some) (?:often |do )?(?:think|believe|assume|say|guess)\b|\b(?:misconception|myth|mistake|mix-?up|tempting|wrong|incorrect)\b/i;
const SUPPOSING = /\b(?:if|suppose|imagine|say|would|were|for (?:example|instance))\b|[=×+]/i;
const VAGUE = /\b(?:some(?:thing|one|where|body)?|certain|particular|specific|special|kind of)\b/i;

/** The sentence reports a belief in an answer, and need not hold it. */
export const reportsBelief = (sentence: string, answer: string): boolean =>
  REPORTING.test(sentence) && !REPORTING.test(answer);

/** A word that is in neither answer may set another case, of which the sentence is true. */
function strengthOf(sentence: string, { criterion }: Key, rival?: Value): Strength {
  const own = [...read(`${criterion.reference}\n${criterion.misconception ?? ""}`).stems];
  const plain = subjectWords(sentence).every((word) => word === rival?.stem || own.includes(word));
  return plain ? "plain" : "likely";
}

/** The topic itself says the value of the same thing, as a handout gives a quantity's usual level. */
const isGivenElsewhere = ({ stem }: Value, key: Key, topic: Topic): boolean =>
  truthsOf(topic).some(
    (truth) => read(truth).stems.has(stem) && shareIn(truth, key.frame) >= FIT.faint,
  );

const asserts = (sentence: string, { text }: Value): boolean =>
  statesValue(sentence, [text]).matched && !isNegatedAfter(sentence, text);

/** Another name or number stands where the answer's should. */
function byRival(sentence: string, key: Key, topic: Topic, fit: number): Strength {
  const { reference } = key.criterion;
  const { stems } = read(sentence);
  const missing = key.values.filter(({ stem }) => !stems.has(stem));
  const strengths = valuesIn(sentence).map((rival): Strength => {
    const replaced = missing.find(
      ({ kind, change }) => kind === rival.kind && change === rival.change,
    );
    if (!replaced || read(reference).stems.has(rival.stem) || !asserts(sentence, rival)) {
      return undefined;
    }
    const { unit } = replaced;
    const sameUnit = unit !== undefined && (rival.unit ? rival.unit === unit : stems.has(unit));
    // "Seven weeks" may be 49 days, and "two worlds" is no threshold.
    if (unit && !sameUnit) return undefined;
    if (fit < 1 && isGivenElsewhere(rival, key, topic)) return undefined;
    if (key.mistake.includes(rival.stem) && (sameUnit || fit > FIT.fair)) {
      return fit >= FIT.fair ? strengthOf(sentence, key, rival) : "likely";
    }
    if (fit >= FIT.close)
      return sameUnit || !rival.unit ? strengthOf(sentence, key, rival) : "likely";
    const novel = !topicWords(topic).has(rival.stem);
    return novel && (sameUnit || (fit >= FIT.fair && !rival.unit)) ? "likely" : undefined;
  });
  return strengths.includes("plain") ? "plain" : strengths.find(Boolean);
}

/** The reference's own sentence, with new words in place of a marker that is no name or number. */
function bySubstitute(sentence: string, key: Key, topic: Topic, fit: number): Strength {
  const { markers } = key.criterion;
  const substitutes =
    markers.length > 0 &&
    key.values.length === 0 &&
    fit >= FIT.close &&
    !mentionsValue(sentence, markers).matched &&
    !VAGUE.test(sentence) &&
    subjectWords(sentence).some((word) => !topicWords(topic).has(word));
  return substitutes ? "likely" : undefined;
}

/** Whether a sentence, which does not give a criterion's answer, gives a false one. */
export function wrongAnswerIn(sentence: string, key: Key, topic: Topic): Strength {
  const { reference, markers, misconception } = key.criterion;
  if (reportsBelief(sentence, misconception ?? reference)) return undefined;
  const believes = misconception && hasNegation(sentence) === hasNegation(misconception);
  if (believes && quotes(sentence, misconception)) return "plain";

  const fit = shareIn(sentence, key.frame);
  const denies = hasNegation(sentence) !== hasNegation(reference);
  if (denies && fit >= FIT.fair) {
    const answers = [...markers, ...key.values.map(({ text }) => text)];
    if (mentionsValue(sentence, answers).matched || fit === 1) return "likely";
  }
  if (SUPPOSING.test(sentence) && !SUPPOSING.test(reference)) return undefined;
  if (key.moves.size > 0 && !denies && compareMoves(sentence, key) === "other") {
    if (fit >= FIT.close) return strengthOf(sentence, key);
    // In a mechanism, the same quantities move the other way in another case.
    return topic.handout ? undefined : "likely";
  }
  const rival = byRival(sentence, key, topic, fit);
  if (rival) return rival;
  if (key.moves.size > 0) return swapsWord(sentence, key) ? "likely" : undefined;
  const reworded =
    believes &&
    shareIn(sentence, key.mistake) > FIT.fair &&
    shareIn(sentence, contentWords(misconception)) >= FIT.close;
  return reworded ? "likely" : bySubstitute(sentence, key, topic, fit);
}
