import { distance } from "fastest-levenshtein";
import { isCommonWord } from "../lexicon/common-words.js";
import { type Passage, read } from "../text/passage.js";
import { isNumeric, type Span, type Token } from "../text/token.js";
import { findExact } from "../value/find-exact.js";
import { findLoose } from "../value/find-loose.js";
import { readValue, type Value } from "../value/value.js";

/** The most tokens between a choice and the "or" of its list. */
const LIST_REACH = 6;

/** Nobody hits on such a number by chance, so it tells as much without what it counts. */
export const isTellingNumber = ({ kind, key }: Token): boolean =>
  kind === "number" && !/^(\d|1[0-2]|\d+0)$/.test(key);

/** The same word, misspelt or in another form. */
function isNear(wanted: Token, { stem, word }: Token): boolean {
  if (wanted.stem === stem) return true;
  if (wanted.kind !== "word" || wanted.word.slice(0, 3) !== word.slice(0, 3)) return false;
  // One letter makes another word of a common one: "border" and "bolder".
  if (isCommonWord(word) && isCommonWord(wanted.word)) return false;
  return word.length > 5 && distance(wanted.word, word) <= 1;
}

function placesOf(message: Passage, marker: Value): Span[] {
  const exact = findExact(message, marker);
  const found = exact.length > 0 ? exact : findLoose(message, marker);
  if (found.length > 0) return found;
  const numbers = marker.content.filter(isTellingNumber);
  const needed =
    numbers.length > 0
      ? marker.content.filter(isNumeric)
      : marker.content.filter((token) => token.word.length > 1 || isNumeric(token));
  // A small number may count anything else, so it must stand with its word.
  if (needed.length === 0 || (numbers.length === 0 && needed.some(isNumeric))) return [];
  const at = needed.map((word) => message.tokens.findIndex((token) => isNear(word, token)));
  return at.includes(-1) ? [] : [{ from: Math.min(...at), to: Math.max(...at) + 1 }];
}

/** Whether the words at a place are one of several choices: "58, 68 or 78". */
export function isOneOfSeveral(passage: Passage, { from, to }: Span): boolean {
  const { sentence } = passage.clauseAt(from);
  const start = Math.max(sentence.from, from - 3);
  const near = passage.tokens.slice(start, Math.min(sentence.to, to + LIST_REACH));
  const or = near.findIndex(({ word }) => word === "or");
  if (or < 0 || /^(so|something|more|less|not|no)$/.test(near[or + 1]?.word ?? "so")) return false;
  const numbers = isNumeric(passage.tokens[from]) && near.filter(isNumeric).length > 1;
  return sentence.question || numbers;
}

/** How a student's messages hold a marker, in any form: as an answer, or only among other guesses. */
export function howSaid(
  messages: readonly Passage[],
  marker: Value,
): "said" | "listed" | undefined {
  const listed = messages.flatMap((message) =>
    placesOf(message, marker).map((place) => isOneOfSeveral(message, place)),
  );
  if (listed.length === 0) return undefined;
  return listed.includes(false) ? "said" : "listed";
}

/** The same for one message as it was written, and any of a criterion's markers. */
export const howMarkerSaid = (
  message: string,
  markers: readonly string[],
): ReturnType<typeof howSaid> =>
  markers.map((marker) => howSaid([read(message)], readValue(marker))).find(Boolean);
