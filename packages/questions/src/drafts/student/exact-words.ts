import { contentWords, specifics } from "@doubleblind/match";

const NAMING = /(?<!which is )\b(?:called|known as|named) (?:an? |the )?(\p{L}+)/giu;

/** The words of an answer's terms that no rewording can do without: its names and numbers. */
export function exactWords(answer: string, terms: readonly string[]): string[] {
  const exact = [
    ...specifics(answer).map(({ text }) => text),
    ...[...answer.matchAll(NAMING)].map(([, name = ""]) => name),
  ].flatMap(contentWords);
  return terms.flatMap(contentWords).filter((word) => exact.includes(word));
}
