import type { CheckResult, ConversationResult } from "@doubleblind/core";
import { groupBy } from "./tally.js";

/** Things that read alike. The first speaks for all. */
export interface Alike<T> {
  first: T;
  all: T[];
}

/** Groups things whose likeness is equal as JSON, in order of first appearance. */
export function alike<T>(items: readonly T[], likenessOf: (item: T) => unknown): Alike<T>[] {
  return [...groupBy(items, (item) => JSON.stringify(likenessOf(item))).values()].flatMap((all) =>
    all[0] === undefined ? [] : [{ first: all[0], all }],
  );
}

/** A text without the figures that differ from one occurrence to the next. */
const gist = (text = ""): string => text.replace(/\d+/g, "0");

/** Rows that say the same of different turns. */
export function repeatedRows<T extends CheckResult>(rows: readonly T[]): Alike<T>[] {
  return alike(rows, ({ id, subject, status, blame, reason, evidence, expected, actual }) => {
    return [id, subject, status, blame, gist(reason), evidence, expected, actual];
  });
}

/** Which rows stand out, whatever words the target used and at whichever turn. */
export function pattern(rows: readonly CheckResult[]): string[] {
  const names = rows.map(({ id, subject, status, blame }) => [id, subject, status, blame].join());
  return [...new Set(names)];
}

/** An error's cause, without the user's id that a URL may hold. */
export const causeOf = ({ reason = "" }: ConversationResult): string =>
  reason.replace(/[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g, "");
