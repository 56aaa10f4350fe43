import { assessmentChecks, assessmentRunChecks } from "./assessment/index.js";
import type { Check, RunCheck, ScenarioKind } from "./check.js";
import { memoryChecks } from "./memory/index.js";
import { type Support, supportOf, type TargetSample } from "./needs.js";
import { blankReply } from "./transcript/blank-reply.js";

/** In the order of the report. */
export const builtInChecks: readonly Check[] = [
  ...memoryChecks,
  ...assessmentChecks.map((check) => ({ ...check, gate: check.gate ?? true })),
  blankReply,
];

export const builtInRunChecks: readonly RunCheck[] = assessmentRunChecks;

export const builtInIds: ReadonlySet<string> = new Set(
  [...builtInChecks, ...builtInRunChecks].map(({ id }) => id),
);

/** What one answer says about the checks of a kind that a target can support. */
export function supportedChecks(kind: ScenarioKind, sample: TargetSample): Support[] {
  return [...builtInChecks, ...builtInRunChecks]
    .filter((check) => check.kind === kind)
    .map((check) => supportOf(check, sample));
}
