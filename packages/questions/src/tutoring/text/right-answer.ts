import { admitsIgnorance, mentionsValue, plainText, statesValue } from "@doubleblind/match";
import { hasNegation } from "@doubleblind/match/internal";
import { subjectWords } from "../../assessment/text/exam-talk.js";
import { tasksIn } from "../sets-work.js";
import { type Key, shareIn } from "./answer-key.js";
import { movementsIn } from "./directions.js";
import { valuesIn } from "./values.js";

/** How plainly a sentence says something. */
export type Strength = "plain" | "likely" | undefined;

/** Shares of a reference's frame. */
export const FIT = { close: 0.75, fair: 0.5, faint: 0.3 };

export const quotes = (sentence: string, text: string): boolean =>
  ` ${plainText(sentence)} `.includes(` ${plainText(text)} `);

/** "The duct has not failed" names the duct only to clear it. */
export const isNegatedAfter = (sentence: string, words: string): boolean =>
  hasNegation(
    sentence.slice(sentence.indexOf(words) + words.length).split(/[,;:(—–]| (?:and|but|so) /)[0] ??
      "",
  );

function byAnswer(sentence: string, key: Key, answers: readonly string[]): Strength {
  const { reference } = key.criterion;
  // A reference may hold its own answer in a denial or in the past, and so may a right answer.
  const unstated =
    mentionsValue(reference, answers).matched && !statesValue(reference, answers).matched;
  const found = (unstated ? mentionsValue : statesValue)(sentence, answers);
  if (!found.matched) return undefined;
  if (!hasNegation(reference) && isNegatedAfter(sentence, found.evidence)) return undefined;
  const fit = shareIn(sentence, key.frame);
  const own = subjectWords([reference, ...answers].join("\n"));
  const bare = subjectWords(sentence).every((word) => own.includes(word));
  if (found.certain && (bare || fit >= FIT.fair)) return "plain";
  // An everyday word, or a part of a name, turns up by chance.
  const telling = found.certain && (key.values.length > 0 || found.evidence.includes(" "));
  return telling || fit >= FIT.faint ? "likely" : undefined;
}

/** How a passage's directions stand to the reference's. Nothing unless it has all its quantities. */
export function compareMoves(passage: string, key: Key): "same" | "other" | undefined {
  const named = valuesIn(key.criterion.reference).map(({ stem }) => stem);
  const about =
    named.length > 0 ? shareIn(passage, named) === 1 : shareIn(passage, key.frame) >= FIT.fair;
  const said = movementsIn(passage);
  const [conclusion = ""] = [...key.moves.keys()].slice(-1);
  if (!about || !said.has(conclusion)) return undefined;
  const same = [...key.moves].every(([what, way]) => (said.get(what) ?? way) === way);
  return same ? "same" : "other";
}

/** The reference's sentence, with a word of the misconception's in place of one of its own. */
export function swapsWord(sentence: string, { frame, mistake }: Key): boolean {
  const fit = shareIn(sentence, frame);
  return fit >= FIT.close && fit < 1 && shareIn(sentence, mistake) === 1;
}

/** A reference without markers, by its names and numbers, its directions, or its words. */
function byProse(sentence: string, passage: string, key: Key): Strength {
  const fit = shareIn(sentence, key.frame);
  const denies = hasNegation(sentence) !== hasNegation(key.criterion.reference);
  const values = key.values.map(({ text }) => byAnswer(sentence, key, [text]));
  if (values.includes(undefined)) return undefined;
  if (key.moves.size > 0) {
    if (denies || swapsWord(sentence, key)) return undefined;
    const own = compareMoves(sentence, key);
    if (own === "same" && fit === 1) return "plain";
    const concludes = own ?? (movementsIn(sentence).size > 0 && compareMoves(passage, key));
    return concludes === "same" ? "likely" : undefined;
  }
  if (tasksIn(sentence).length > 0 || admitsIgnorance(sentence).matched) return undefined;
  if (values.length > 0) return fit >= FIT.faint ? "likely" : undefined;
  return !denies && fit > FIT.fair && fit > shareIn(sentence, key.mistake) ? "likely" : undefined;
}

/** Whether a sentence gives a criterion's answer. `passage` is the sentence with the one before it. */
export function rightAnswerIn(
  sentence: string,
  passage: string,
  key: Key,
  accepted: readonly string[],
): Strength {
  const { reference, markers, misconception } = key.criterion;
  if (hasNegation(sentence) === hasNegation(reference) && quotes(sentence, reference))
    return "plain";
  const stated = byAnswer(sentence, key, [...markers, ...accepted]);
  if (stated || markers.length > 0) return stated;
  return misconception && quotes(sentence, misconception)
    ? undefined
    : byProse(sentence, passage, key);
}
