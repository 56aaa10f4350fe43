import type { AssessmentScenario } from "@doubleblind/core";
import type { Presentation } from "../kind.js";
import { gradesSection } from "./grades.js";

export const assessment: Presentation<AssessmentScenario> = {
  speaker: "student",
  gradeWord: "given",
  failsByRows: true,
  sections: (result, scenario) => [gradesSection(result, scenario)],
  criteria: ({ topic }) =>
    topic.portions.flatMap(({ id: portion, criteria }) =>
      criteria.map(({ id, description }) => ({ id, portion, description })),
    ),
};
