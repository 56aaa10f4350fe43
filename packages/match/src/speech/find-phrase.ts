import type { Clause } from "../text/clauses.js";
import type { Span } from "../text/token.js";

function countSpaces(text: string): number {
  return text.split(" ").length - 1;
}

/** The tokens of a clause that a pattern over its phrase matches. */
export function findPhrase(clause: Clause, pattern: RegExp): Span | undefined {
  const match = pattern.exec(clause.phrase);
  if (!match) return undefined;
  const from = clause.from + countSpaces(clause.phrase.slice(0, match.index));
  return { from, to: from + countSpaces(match[0]) + 1 };
}
