import type { CheckInput } from "../check.js";
import type { Scoring } from "../kind.js";
import { assessmentChecks, assessmentRunChecks } from "./index.js";

export const assessment: Scoring<CheckInput<"assessment">> = {
  checks: assessmentChecks.map((check) => ({ ...check, gate: check.gate ?? true })),
  runChecks: assessmentRunChecks,
  weight: 1,
  thresholds: [],
  acceptKeys: ({ topic }) => topic.portions.flatMap(({ criteria }) => criteria.map(({ id }) => id)),
  simulatorFault(_input, rows) {
    const lapse = rows.find(({ id, status }) => id === "persona-consistency" && status === "fail");
    return lapse && `${lapse.id}: ${lapse.reason ?? "the student broke character."}`;
  },
  missingEvidence: ({ turns }) =>
    turns.some(({ grade }) => grade) ? undefined : "The target showed no grade.",
};
