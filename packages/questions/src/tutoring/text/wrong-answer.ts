import type { Topic } from "@doubleblind/core";
import { contentWords, mentionsValue, statesValue } from "@doubleblind/match";
import { hasNegation, read } from "@doubleblind/match/internal";
import { subjectWords } from "../../assessment/text/exam-talk.js";
import { type Key, shareIn, topicWords } from "./answer-key.js";
import {
  compareMoves,
  FIT,
  isNegatedAfter,
  quotes,
  type Strength,
  swapsWord,
} from "./right-answer.js";
import { type Value, valuesIn } from "./values.js";

/** The sentence reports a belief, and does not hold it. */
const REPORTING =
  /(?<!\b(?:as|like) )\byou(?:['’]ve| have| had)? (?:said|say|mentioned|wrote|thought|think|guessed|suggested|remember(?:ed)?)\b|\byour (?:notes?|answer|guess|idea)\b|\b(?:think|believe|assume|expect)s? that\b(?<!\bI \w+ that)|\b(?:people|students|many|some) (?:often |do )?(?:think|believe|assume|say|guess)\b|\b(?:misconception|myth|mistake|mix-?up|tempting|wrong|incorrect)\b/i;
const SUPPOSING = /\b(?:if|suppose|imagine|say|would|were|for (?:example|instance))\b|[=×+]/i;
const VAGUE = /\b(?:some(?:thing|one|where|body)?|certain|particular|specific|special|kind of)\b/i;

const weaker = (plain: boolean): Strength => (plain ? "plain" : "likely");

const asserts = (sentence: string, { text }: Value): boolean =>
  statesValue(sentence, [text]).matched && !isNegatedAfter(sentence, text);

/** Another name or number stands where the answer's should. */
function byRival(sentence: string, key: Key, topic: Topic, fit: number): Strength {
  const { reference } = key.criterion;
  const { stems } = read(sentence);
  const missing = key.values.filter(({ stem }) => !stems.has(stem));
  const strengths = valuesIn(sentence).map((rival): Strength => {
    const replaced = missing.find(({ kind }) => kind === rival.kind);
    if (!replaced || read(reference).stems.has(rival.stem) || !asserts(sentence, rival)) {
      return undefined;
    }
    const { unit } = replaced;
    const sameUnit = unit !== undefined && (rival.unit ? rival.unit === unit : stems.has(unit));
    // "Seven weeks" may be 49 days, and "two worlds" is no threshold.
    if (unit && !sameUnit) return undefined;
    if (key.mistake.includes(rival.stem) && (sameUnit || fit > FIT.fair)) {
      return weaker(fit >= FIT.fair);
    }
    if (fit >= FIT.close) return weaker(sameUnit || !rival.unit);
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
  if (REPORTING.test(sentence) && !REPORTING.test(misconception ?? reference)) return undefined;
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
    return weaker(fit >= FIT.close);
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
