import type { CheckResult, RowName } from "@doubleblind/core";
import type { ScenarioKind } from "../check.js";
import { groupBy } from "../group-by.js";
import { scoringOf } from "../kinds.js";

type About = Pick<RowName, "subject" | "turn">;
type OfKind = { kind: ScenarioKind };

/** Equal for rows that are about the same thing, in whichever scoring. */
export function identityOf(test: OfKind, check: string, { subject, turn }: About): string {
  const moves = scoringOf(test).rowsBySubject && subject !== undefined;
  return JSON.stringify([check, subject, moves ? undefined : turn]);
}

/** Whether one is about all that the other is about. What names no subject or no turn is about every one. */
export const covers = (broad: About, narrow: About): boolean =>
  (broad.subject ?? narrow.subject) === narrow.subject &&
  (broad.turn ?? narrow.turn) === narrow.turn;

/** The rows of one conversation, each with its name. */
export function namedRows(
  test: OfKind,
  rows: readonly CheckResult[],
): { row: CheckResult; name: RowName }[] {
  const alike = groupBy(rows, (row) => identityOf(test, row.id, row));
  return rows.map((row) => {
    const { id: check, subject, turn } = row;
    const peers: readonly CheckResult[] = alike.get(identityOf(test, check, row)) ?? [];
    const place = peers.length > 1 && { nth: peers.indexOf(row) + 1, of: peers.length };
    return { row, name: { check, subject, turn, ...place } };
  });
}

/** The row that has a name, which it may have been given in another scoring. */
export function rowNamed(
  test: OfKind,
  rows: readonly CheckResult[],
  name: RowName,
): CheckResult | undefined {
  const { check, turn, nth = 1, of = 1 } = name;
  const identity = identityOf(test, check, name);
  const peers = rows.filter((row) => identityOf(test, row.id, row) === identity);
  if (peers.length === of) return peers[nth - 1];
  // Rows have come or gone, so places have shifted.
  const [only, another] = peers.filter((row) => row.turn === turn);
  return another ? peers[nth - 1] : only;
}

/**
 * The rows that now stand for a named one: itself, or else those that it has split into or merged
 * into. A check gives a row for each fault, and often one pass in place of them all.
 */
export function rowsFor(test: OfKind, rows: readonly CheckResult[], name: RowName): CheckResult[] {
  const same = rowNamed(test, rows, name);
  if (same) return [same];
  const identity = identityOf(test, name.check, name);
  const others = rows.filter(
    (row) => row.id === name.check && identityOf(test, row.id, row) !== identity,
  );
  const parts = others.filter((row) => covers(name, row));
  return parts.length > 0
    ? parts
    : others.filter((row) => row.status === "pass" && covers(row, name));
}
