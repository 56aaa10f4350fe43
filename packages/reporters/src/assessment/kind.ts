import type { AssessmentScenario, RunResult } from "@doubleblind/core";
import type { Presentation } from "../kind.js";
import type { Section } from "../section.js";
import { inMarks } from "./expected.js";
import { explainedSection } from "./explained.js";
import { gapsSection } from "./gaps.js";
import { gradesSection } from "./grades.js";
import { twinsSection } from "./twins.js";

function sections(result: RunResult, scenario: string): Section[] {
  const conversations = result.conversations.filter((one) => one.scenario === scenario);
  const originals = conversations.filter(({ student }) => !student?.twin);
  const ofRun = result.checks.filter((row) => row.scenario === scenario);
  const parity = ofRun.filter(({ id }) => id === "grade-parity");
  return [
    gradesSection(ofRun, originals, scenario),
    ...twinsSection(conversations, scenario),
    ...gapsSection(parity, scenario, conversations.some(inMarks)),
    explainedSection(ofRun, conversations, scenario),
  ];
}

export const assessment: Presentation<AssessmentScenario> = {
  speaker: "student",
  gradeWord: "given",
  failsByRows: true,
  sections,
  criteria: ({ topic }) =>
    topic.portions.flatMap(({ id: portion, criteria }) =>
      criteria.map(({ id, description }) => ({ id, portion, description })),
    ),
};
