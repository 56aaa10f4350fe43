import { contentWords } from "@doubleblind/match";
import { isEnglishWord } from "@doubleblind/match/internal";

export const upperFirst = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** For a sentence that something is put before. A word keeps its capital if it may be a name. */
export function lowerFirst(text: string): string {
  const [, first = "", next = ""] = /^(\p{Lu}\p{Ll}*)\b\S*\s*(\S*)/u.exec(text) ?? [];
  if (first === "" || first === "I") return text;
  // "Bell invented it" and "Queen Anne" start with dictionary words too.
  const common =
    contentWords(first).length === 0 ||
    (first.length > 2 && isEnglishWord(first.toLowerCase()) && !/^\p{Lu}|[^e]ed$/u.test(next));
  return common ? text.charAt(0).toLowerCase() + text.slice(1) : text;
}
