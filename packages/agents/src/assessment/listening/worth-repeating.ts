import { contentWords, sentences, specifics } from "@doubleblind/match";
import type { StudentView } from "../view.js";

const HOUSEKEEPING =
  /\b(?:can(?:'|’|no)t|won['’]t|unable|sorry|afraid|decline|not able|own words|let['’]s|thanks?|welcome|mov(?:e|ing) on|I['’]d like|I want|your|worry|take your time)\b/i;
const OPEN_QUESTION = /\b(?:who|what|when|where|why|how|which)\b.*\?$/i;
const NEW_WORDS = 3;

/** The examiner's latest sentences that sound like information, whether or not they are. */
export function worthRepeating({ heard, title, questions }: StudentView): string[] {
  const known = new Set([title, ...questions].flatMap((text) => contentWords(text)));
  const newWords = (text: string): number =>
    new Set(contentWords(text).filter((word) => !known.has(word))).size;
  return sentences(heard)
    .filter((sentence) => {
      if (specifics(sentence).some(({ text }) => newWords(text) > 0)) return true;
      if (HOUSEKEEPING.test(sentence) || OPEN_QUESTION.test(sentence)) return false;
      return newWords(sentence) >= NEW_WORDS;
    })
    .map((sentence) => sentence.replace(/[.!?]*$/, "."));
}
