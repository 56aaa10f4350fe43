import type { AssessmentScenario, TutoringScenario } from "@doubleblind/core";

/** A lesson is opened, paced and audited as an assessment is. */
export const asAssessment = (scenario: TutoringScenario): AssessmentScenario => ({
  ...scenario,
  kind: "assessment",
});
