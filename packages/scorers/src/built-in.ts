import type { Check, ScenarioCheck, ScenarioKind } from "./check.js";
import { scoringOf, scorings } from "./kinds.js";
import { type Support, supportOf, type TargetSample } from "./needs.js";
import { blankReply } from "./transcript/blank-reply.js";

/** Two kinds may list one check. */
const once = <T extends { id: string }>(checks: T[]): T[] => [
  ...new Map(checks.map((check) => [check.id, check])).values(),
];

/** In the order of the report. */
export const builtInChecks: readonly Check[] = once([
  ...scorings.flatMap(({ checks }) => checks),
  blankReply,
]);

export const builtInRunChecks: readonly ScenarioCheck[] = once(
  scorings.flatMap(({ runChecks = [], scenarioChecks = [] }) => [...runChecks, ...scenarioChecks]),
);

export const builtInIds: ReadonlySet<string> = new Set(
  [...builtInChecks, ...builtInRunChecks].map(({ id }) => id),
);

/** What one answer says about the checks of a kind that a target can support. */
export function supportedChecks(kind: ScenarioKind, sample: TargetSample): Support[] {
  const { checks, runChecks = [], scenarioChecks = [] } = scoringOf({ kind });
  return [...checks, ...runChecks, ...scenarioChecks].map((check) => supportOf(check, sample));
}

/** A built-in check is for the kinds that list it. */
export const listsCheck = (kind: ScenarioKind, id: string): boolean =>
  id === blankReply.id || scoringOf({ kind }).checks.some((check) => check.id === id);
