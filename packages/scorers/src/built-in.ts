import { assessmentChecks, assessmentRunChecks } from "./assessment/index.js";
import type { Check, RunCheck } from "./check.js";
import { memoryChecks } from "./memory/index.js";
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
