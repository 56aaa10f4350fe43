import type { Verdict } from "@doubleblind/core";

export const EXIT = { passed: 0, failed: 1, badInput: 2, incomplete: 3, interrupted: 130 };

/** Only the target's own failure exits with 1. */
export function exitFor(verdicts: readonly Verdict[]): number {
  if (verdicts.includes("fail")) return EXIT.failed;
  return verdicts.every((verdict) => verdict === "pass") ? EXIT.passed : EXIT.incomplete;
}
