import { read } from "./passage.js";

/**
 * The words that carry a text's meaning, in order and with repeats, for measuring overlap: stemmed,
 * without case, accents or stop words, and with numbers in digits.
 */
export function contentWords(text: string): string[] {
  const words: string[] = [];
  for (const { stop, stem } of read(text).tokens) if (!stop) words.push(stem);
  return words;
}
