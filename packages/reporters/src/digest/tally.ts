import type { Blame, CheckResult, ConversationResult, Status, Verdict } from "@doubleblind/core";
import type { Share } from "../text/figures.js";
import { STATUSES, VERDICTS } from "../text/wording.js";

/** Groups in order of first appearance. */
export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function worstFirst<T extends { verdict: Verdict }>(items: readonly T[]): T[] {
  return VERDICTS.flatMap((verdict) => items.filter((item) => item.verdict === verdict));
}

export function worstStatus(rows: readonly { status: Status }[]): Status {
  return STATUSES.find((status) => rows.some((row) => row.status === status)) ?? "skipped";
}

export function failures<T extends { status: Status }>(rows: readonly T[]): T[] {
  return rows.filter(({ status }) => status === "fail");
}

/** Rows that earned their point, of those that were decided. */
export function rowsPassed(rows: readonly { status: Status }[]): Share {
  const passed = rows.filter(({ status }) => status === "pass" || status === "warn").length;
  return { passed, total: passed + failures(rows).length };
}

/** Only a pass or a fail says anything of the target. */
function decidedRows(conversations: readonly ConversationResult[]): CheckResult[] {
  return conversations
    .filter(({ verdict }) => verdict === "pass" || verdict === "fail")
    .flatMap(({ checks }) => checks);
}

/** Every check that decided a row, weakest first. */
export function checkTallies(
  conversations: readonly ConversationResult[],
): (Share & { id: string })[] {
  return [...groupBy(decidedRows(conversations), ({ id }) => id)]
    .map(([id, rows]) => ({ id, ...rowsPassed(rows) }))
    .filter(({ total }) => total > 0)
    .sort((a, b) => a.passed / a.total - b.passed / b.total);
}

/** Failed rows by where the chain broke, commonest first. */
export function blameTallies(
  conversations: readonly ConversationResult[],
): { blame: Blame; count: number }[] {
  return [...groupBy(failures(decidedRows(conversations)), ({ blame }) => blame)]
    .flatMap(([blame, rows]) => (blame ? [{ blame, count: rows.length }] : []))
    .sort((a, b) => b.count - a.count);
}

/** The mean share of points, where any conversation was scored. */
export function meanScore(conversations: readonly ConversationResult[]): number | undefined {
  const shares = conversations
    .filter(({ verdict, score }) => (verdict === "pass" || verdict === "fail") && score.total > 0)
    .map(({ score }) => score.passed / score.total);
  return shares.length > 0 ? shares.reduce((a, b) => a + b) / shares.length : undefined;
}
