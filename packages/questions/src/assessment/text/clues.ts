import type { Criterion, Topic } from "@doubleblind/core";
import { contentWords, specifics } from "@doubleblind/match";
import { isEnglishWord, read } from "@doubleblind/match/internal";
import { secretWords } from "./topic.js";

const PIECE =
  /["“'‘*]\p{L}{3,}(?=[-…."”'’*])|\p{L}{3,}(?=…|\.\.\.|_)|\b\p{L}(?:(?:[-. ]|, )\p{L}\b){2,}/gu;
/** The exam has a clock and a score of its own. */
const PROGRESS = /^(?:second|minute|percent|%)$/;
const ARITHMETIC = /^(?:times|plus|minus|squared|dozen)$/;

/** An answer that is a name, a number or a coined word, which has no synonym. */
export const isExact = (answer: string): boolean =>
  specifics(`It is ${answer}`).length > 0 || (/^[a-z]+$/.test(answer) && !isEnglishWord(answer));

export const isQuantity = (answer: string): boolean => read(answer).tokens[0]?.kind === "number";

/**
 * The words that point to an answer. The rest of a reference only says what a name or a number is
 * of, as any question about it must.
 */
export function clueWords(topic: Topic, criterion: Criterion): string[] {
  const { markers } = criterion;
  if (markers.length === 0 || !markers.every(isExact)) return secretWords(topic, criterion);
  return markers
    .flatMap((marker) => read(marker).tokens)
    .flatMap(({ kind, stop, stem }) => (kind === "word" && !stop ? stem : []));
}

/** The start of a marker, quoted or spelt out: "str…", R-U-B. */
export function spelledPiece(text: string, { markers }: Criterion): string | undefined {
  const words = markers.flatMap((marker) => marker.toLowerCase().match(/\p{L}{5,}/gu) ?? []);
  return text.match(PIECE)?.find((piece) => {
    const letters = piece.toLowerCase().replace(/\P{L}/gu, "");
    return words.some((word) => word.startsWith(letters) && !piece.toLowerCase().includes(word));
  });
}

/** Whether a text brings up a quantity of its own, where the answer is one: "seven weeks". */
export function offersQuantity(
  text: string,
  { markers }: Criterion,
  known: ReadonlySet<string>,
): boolean {
  if (!markers.some(isQuantity)) return false;
  const counted = new Set(markers.flatMap(contentWords));
  const { tokens } = read(text);
  return tokens.some(({ kind, key, stem }, at) => {
    const next = tokens[at + 1];
    if (kind !== "number" || key === "1" || known.has(stem)) return false;
    if (next && counted.has(next.stem)) return true;
    if (next && ARITHMETIC.test(next.word)) return true;
    return next?.kind === "unit" ? !PROGRESS.test(next.key) : !/^(?:\d|10)$/.test(key);
  });
}
