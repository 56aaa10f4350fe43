import type { Check, Rubric } from "@doubleblind/scorers";

/** The custom checks that a rubric runs, and whose code was not supplied. */
export const missingChecks = (rubric: Rubric, checks: readonly Check[] = []): string[] =>
  Object.entries(rubric.checks)
    .filter(
      ([id, { custom, enabled }]) => custom && enabled && !checks.some((one) => one.id === id),
    )
    .map(([id]) => id);
