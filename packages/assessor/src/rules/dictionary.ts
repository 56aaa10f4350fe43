import { readFileSync } from "node:fs";
import wordListPath from "word-list";

let words: string | undefined;

/** Is this no English word? Then it is a term of the topic, and has no synonym. */
export function isCoined(word: string): boolean {
  const wanted = word.toLowerCase();
  if (!/^\p{L}{4,}$/u.test(wanted)) return false;
  words ??= `\n${readFileSync(wordListPath, "utf8")}\n`;

  // The list is sorted, so bisecting its text saves building a set of 270,000 strings.
  let [low, high] = [0, words.length - 1];
  while (low < high) {
    const start = words.lastIndexOf("\n", (low + high) >> 1);
    const end = words.indexOf("\n", start + 1);
    const found = words.slice(start + 1, end);
    if (found === wanted) return false;
    [low, high] = found < wanted ? [end, high] : [low, start];
  }
  return true;
}
