import type { AnswerKey } from "../rules/answer-key.js";
import type { Claims } from "../rules/claims.js";
import { stemsOf } from "../rules/terms.js";
import { positionOf, restated } from "../rules/values.js";

function plain(text: string): string {
  const words = text
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return ` ${words?.join(" ") ?? ""} `;
}

/** Is the quote in the message, as a claim, and mostly in words that the student brought? */
export function isVolunteered(quote: string, message: string, claims: Claims): boolean {
  if (!plain(message).includes(plain(quote))) return false;
  const claimed = new Set(claims.latest.flatMap(({ stems }) => [...stems]));
  const stems = [...stemsOf(quote)];
  const own = stems.filter((stem) => claimed.has(stem) && !claims.heard.has(stem));
  return own.length > 0 && own.length >= stems.length / 4;
}

/** Numbers and names have no synonyms: an answer that lacks one is not whole, whoever says so. */
export function namesEveryValue(key: AnswerKey, { earlier, latest, heard }: Claims): boolean {
  const statements = [...earlier, ...latest].map((statement) => restated(statement, key.values));
  return key.values.every((value) =>
    statements.some((statement) => positionOf(value, statement, heard) >= 0),
  );
}
