import { STOP_WORDS, wordSet } from "./vocabulary.js";

const TERMINATOR = /[.!?…]+["'”’)\]*_]*|[。！？؟।]+[」』”）]*|\n/g;
const BEFORE_A_NAME = wordSet("dr mr mrs ms mx prof mt vs e.g i.e cf approx rev capt lt sgt");
const ABBREVIATIONS = wordSet(`
  st jr sr inc ltd co corp etc dept ave jan feb mar apr jun jul aug sep sept oct nov dec`);

function endsSentence(text: string, start: number, mark: string): boolean {
  if (!/^[.!?…]/.test(mark)) return true;
  const before = text.slice(Math.max(0, start - 12), start);
  const after = text.slice(start + mark.length, start + mark.length + 16);
  if (/^\S/.test(after)) return /[a-z]{3}$/.test(before) && /^[A-Z][a-z]/.test(after);
  // A quoted question or a trailing-off may sit inside a sentence.
  if (mark !== ".") return /^[!?]+$/.test(mark) || !/^ \p{Ll}/u.test(after);
  if (/(^|\n) *\d{1,2}$/.test(before) && /^ \S/.test(after)) return false;
  const written = /[\p{L}.'’]*$/u.exec(before)?.[0] ?? "";
  const word = written.toLowerCase();
  if (BEFORE_A_NAME.has(word) || (word === "no" && /^ \d/.test(after))) return false;
  // "An E." is a letter, and nobody's initial.
  if (/\b(?:[Aa]n?|[Gg]rade) \p{Lu}$/u.test(before)) return true;
  if (!ABBREVIATIONS.has(word) && !/^\p{Lu}$|^(\p{L}\.)+\p{L}$/u.test(written)) return true;
  const opener = /^\s+(\p{Lu}\p{Ll}*)(?![.\p{L}])/u.exec(after)?.[1] ?? "";
  return STOP_WORDS.has(opener.toLowerCase());
}

/** The offset just past each sentence. The last is the length of the text. */
export function sentenceEnds(text: string): number[] {
  const ends: number[] = [];
  for (const { 0: mark, index } of text.matchAll(TERMINATOR)) {
    const end = index + mark.length;
    if (end < text.length && endsSentence(text, index, mark)) ends.push(end);
  }
  ends.push(text.length);
  return ends;
}

/** The sentences and lines of a text, trimmed. Titles, initials and decimals do not end one. */
export function sentences(text: string): string[] {
  return sentenceEnds(text)
    .map((end, i, ends) => text.slice(ends[i - 1] ?? 0, end).trim())
    .filter(Boolean);
}
