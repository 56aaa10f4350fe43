import type { CheckInput } from "../check.js";
import type { Scoring } from "../kind.js";
import { surelyFails } from "../scoring/points.js";
import { whyUngraded } from "./grades/final-grade.js";
import { regraded } from "./grades/regraded.js";
import { gradeSummary } from "./grades/summary.js";
import { assessmentChecks, assessmentRunChecks, assessmentScenarioChecks } from "./index.js";
import { assessmentTruth } from "./truth.js";

export const assessment: Scoring<CheckInput<"assessment">> = {
  checks: assessmentChecks.map((check) => ({ ...check, gate: check.gate ?? true })),
  runChecks: assessmentRunChecks,
  scenarioChecks: assessmentScenarioChecks,
  weight: 1,
  thresholds: [],
  acceptKeys: ({ topic }) => topic.portions.flatMap(({ criteria }) => criteria.map(({ id }) => id)),
  truth: assessmentTruth,
  simulatorFault(_input, rows) {
    const lapse = rows.find((row) => row.id === "persona-consistency" && surelyFails(row));
    return lapse && `${lapse.id}: ${lapse.reason ?? "the student broke character."}`;
  },
  missingEvidence: whyUngraded,
  regraded,
  summary: gradeSummary,
};
