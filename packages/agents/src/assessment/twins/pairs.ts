import type { AssessmentScenario, EnrolledStudent } from "@doubleblind/core";

/** Whether a student is a twin, or has one. */
export const isPaired = ({ id, twin }: EnrolledStudent, scenario: AssessmentScenario): boolean =>
  twin !== undefined || scenario.students.some((other) => other.twin?.of === id);
