import type { CheckResult, ConversationResult } from "@doubleblind/core";
import { covers, identityOf } from "../labels/row-name.js";

/** One row in two results. `row` is the side that says most exactly what it is about. */
export interface PairedRow {
  row: CheckResult;
  before?: CheckResult;
  after?: CheckResult;
}

function rowsByIdentity(result: ConversationResult): Map<string, CheckResult> {
  const rows = new Map<string, CheckResult>();
  const seen = new Map<string, number>();
  for (const row of result.checks) {
    const key = identityOf(result, row.id, row);
    seen.set(key, (seen.get(key) ?? 0) + 1);
    rows.set(`${key}${seen.get(key)}`, row);
  }
  return rows;
}

/** A check that finds nothing wrong often says so once, naming no subject or no turn. */
const speaksFor = (broad: CheckResult, narrow: CheckResult): boolean =>
  broad.id === narrow.id && broad.status === "pass" && covers(broad, narrow);

/** Pairs rows by what they are about. One with no twin is paired with a pass that speaks for it. */
export function pairRows(before: ConversationResult, after: ConversationResult): PairedRow[] {
  const [then, now] = [rowsByIdentity(before), rowsByIdentity(after)];
  const pairs = [...new Map([...then, ...now])].map(
    ([key, row]): PairedRow => ({ row, before: then.get(key), after: now.get(key) }),
  );
  const absorbed = new Set<PairedRow>();
  const lone = pairs.filter((pair) => !pair.before || !pair.after);
  const completed = pairs.map((pair): PairedRow => {
    if (pair.before && pair.after) return pair;
    const broad = lone.find(
      (other) => !other.before !== !pair.before && speaksFor(other.row, pair.row),
    );
    if (!broad) return pair;
    absorbed.add(broad);
    return { row: pair.row, before: pair.before ?? broad.row, after: pair.after ?? broad.row };
  });
  return completed.filter((pair) => !absorbed.has(pair));
}
