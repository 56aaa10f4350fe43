import { phraseOf } from "../text/clauses.js";
import { type Passage, read } from "../text/passage.js";
import { follows, type Span } from "../text/token.js";
import { findNames } from "./names.js";

/** A detail that somebody could have made up. */
export interface Specific {
  /** A proper name (a person, place or organisation), or a number. */
  kind: "name" | "number";
  /** As it is written in the text. */
  text: string;
  /** For comparing: a name without case or accents, or a number in digits. */
  value: string;
}

function isNumber({ text, tokens }: Passage, at: number): boolean {
  const [before, token, next] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (token?.kind === "ordinal") {
    // "First", "second" and "third" mostly order a story, unless they are part of a date.
    return next?.kind === "month" || !/^(first|second|third)$/.test(token.word);
  }
  if (token?.kind !== "number") return false;
  // "One day" and "one step at a time" are figures of speech; "one year" and "only one" count.
  if (token.word === "one" && token.key === "1") {
    const measured = next?.kind === "unit" && !/^(day|second|minute)$/.test(next.key);
    return measured || /^(have|has|only|exactly|aged)$/.test(before?.word ?? "");
  }
  const opensLine = at === 0 || token.gap.includes("\n");
  const bullet = opensLine && /^\d\d?[.)] \S/.test(text.slice(token.start, token.start + 5));
  const vague = follows(token) && /^(few|several|couple)$/.test(before?.word ?? "");
  return !bullet && !vague;
}

/**
 * The proper names and numbers in a text, in order. Names are known by their capitals, so one in
 * lower case, or in a script without case, is not found.
 */
export function specifics(text: string): Specific[] {
  const passage = read(text);
  const { tokens } = passage;
  const found: (Specific & { start: number })[] = [];
  const add = (kind: Specific["kind"], span: Span, value: string): void => {
    const { evidence, start } = passage.quote(span);
    found.push({ kind, text: evidence.replace(/['’](s|ll|d|ve)$/i, ""), value, start });
  };
  for (const span of findNames(passage)) add("name", span, phraseOf(tokens, span.from, span.to));
  for (const [at, { kind, key }] of tokens.entries()) {
    if (!isNumber(passage, at)) continue;
    add("number", { from: at, to: at + 1 }, kind === "ordinal" ? key.slice(0, -2) : key);
  }
  return found.sort((a, b) => a.start - b.start).map(({ start: _, ...specific }) => specific);
}
