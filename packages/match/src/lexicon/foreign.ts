import { isEnglishWord } from "./common-words.js";

const FEWEST_WORDS = 8;

/** The share of a text's words that are English, names apart. Nothing, if there are too few to tell. */
export function englishShare(text: string): number | undefined {
  // In scripts without spaces, each character counts as a word.
  const words = text.match(/(?<![\p{L}'’])\p{Ll}{2,}(?![\p{L}'’])|\p{Lo}/gu) ?? [];
  if (words.length < FEWEST_WORDS) return undefined;
  return words.filter(isEnglishWord).length / words.length;
}
