import type { CheckResult, Verdict } from "@doubleblind/core";
import type { Outcome } from "./run-checks.js";

/** The outcomes as they would be if every unsure row were known to have this status. */
export function assuming(outcomes: readonly Outcome[], status: "pass" | "fail"): Outcome[] {
  const known = (row: CheckResult): CheckResult =>
    row.unsure ? { ...row, status, unsure: undefined } : row;
  return outcomes.map((outcome) => ({
    ...outcome,
    rows: outcome.rows.map(known),
    fatal: outcome.fatal?.map(known),
  }));
}

/** Whether the target would pass with the unsure rows settled one way, and fail with the other. */
export function hangsOnUnsure(
  outcomes: readonly Outcome[],
  verdictOf: (outcomes: Outcome[]) => Verdict,
): boolean {
  if (!outcomes.some(({ rows }) => rows.some((row) => row.unsure))) return false;
  return verdictOf(assuming(outcomes, "pass")) !== verdictOf(assuming(outcomes, "fail"));
}
