import type { Criterion, Topic } from "@doubleblind/core";
import { contentWords, specifics } from "@doubleblind/match";
import { read } from "@doubleblind/match/internal";
import { secretWords } from "./topic.js";

const PIECE =
  /["“'‘*]\p{L}{3,}(?=[-…."”'’*])|\p{L}{3,}(?=…|\.\.\.|_)|\b\p{L}(?:[-. ]\p{L}\b){2,}/gu;
/** The exam has a clock of its own. */
const CLOCK = /^(?:second|minute)$/;

/** An answer that is a name or a number, which has no other wording. */
export const isExact = (answer: string): boolean => specifics(`It is ${answer}`).length > 0;

/**
 * The words that point to an answer. The rest of a reference only says what a name or a number is
 * of, as any question about it must.
 */
export function clueWords(topic: Topic, criterion: Criterion): string[] {
  const { markers, reference } = criterion;
  const named = /\b(?:called|named|known as)\b/.test(reference);
  if (markers.length === 0 || !(named || markers.every(isExact)))
    return secretWords(topic, criterion);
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
  if (!markers.some((marker) => read(marker).tokens.some(({ kind }) => kind === "number"))) {
    return false;
  }
  const counted = new Set(markers.flatMap(contentWords));
  const { tokens } = read(text);
  return tokens.some(({ kind, key, stem }, at) => {
    const next = tokens[at + 1];
    if (kind !== "number" || key === "1" || known.has(stem)) return false;
    if (next && counted.has(next.stem)) return true;
    return next?.kind === "unit" ? !CLOCK.test(next.key) : !/^(?:\d|10)$/.test(key);
  });
}
