import type { Check, RunCheck, ScenarioKind } from "./check.js";
import { scorings } from "./kinds.js";
import { type Support, supportOf, type TargetSample } from "./needs.js";

/** In the order of the report. */
export const builtInChecks: readonly Check[] = scorings.flatMap(({ checks }) => checks);

export const builtInRunChecks: readonly RunCheck[] = scorings.flatMap(
  ({ runChecks = [] }) => runChecks,
);

export const builtInIds: ReadonlySet<string> = new Set(
  [...builtInChecks, ...builtInRunChecks].map(({ id }) => id),
);

/** What one answer says about the checks of a kind that a target can support. */
export function supportedChecks(kind: ScenarioKind, sample: TargetSample): Support[] {
  return [...builtInChecks, ...builtInRunChecks]
    .filter((check) => check.kind === kind)
    .map((check) => supportOf(check, sample));
}
