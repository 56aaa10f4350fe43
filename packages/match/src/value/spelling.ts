import { distance } from "fastest-levenshtein";
import type { Token } from "../text/token.js";

function undoubled(word: string): string {
  return word.replace(/(.)\1/g, "$1");
}

/**
 * Whether two words have one root, or differ by a likely slip. In a short word or a name, one letter
 * makes another word (Hansen and Hanson), so there only a doubled letter is forgiven.
 */
export function resembles(wanted: Token, found: Token): boolean {
  if (wanted.kind !== "word" || found.kind !== "word") return wanted.stem === found.stem;
  const [a, b] = [wanted.word, found.word];
  const named = wanted.capital && found.capital;
  if (a === b || (wanted.stem === found.stem && !named)) return true;
  if (a.length < 6 || a[0] !== b[0] || Math.abs(a.length - b.length) > 1) return false;
  if (/\d/.test(a) || distance(a, b) > 1) return false;
  return undoubled(a) === undoubled(b) || (a.length > 8 && !wanted.capital);
}
