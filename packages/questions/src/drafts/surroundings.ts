import { read, type Token } from "@doubleblind/match/internal";

/** The words around a place in a text: in lower case, with contractions written out and "'s" as "s". */
export interface Surroundings {
  /** In its clause. */
  lead: string;
  tail: string;
  /** In its sentence. */
  before: string;
  after: string;
  /** The sentence as it was written. */
  sentence: string;
}

export const spaced = (tokens: readonly Token[]): string =>
  tokens.map(({ word, possessive }) => (possessive ? `${word} s` : word)).join(" ");

/** A whole text in the form of `Surroundings`. */
export const wordsOf = (text: string): string => spaced(read(text).tokens);

export function surroundings(
  text: string,
  { start, end }: { start: number; end: number },
): Surroundings {
  const passage = read(text);
  const { tokens } = passage;
  const from = tokens.findIndex((token) => token.end > start);
  const last = tokens.findLastIndex((token) => token.start < end);
  const clause = passage.clauseAt(from);
  const upTo = (to: number): string =>
    `${tokens[last]?.possessive ? "s " : ""}${spaced(tokens.slice(last + 1, to))}`.trim();
  return {
    lead: spaced(tokens.slice(clause.from, from)),
    tail: upTo(passage.clauseAt(last).to),
    before: spaced(tokens.slice(clause.sentence.from, from)),
    after: upTo(clause.sentence.to),
    sentence: passage.quote(clause.sentence).evidence,
  };
}
