import { criteriaOf } from "@doubleblind/questions/internal";
import { z } from "zod";
import { defineCheck } from "../../check.js";
import { finalGrade, GRADES, gradeAt } from "../evidence/assessment.js";
import { knownAnswers, mistakenPortions, notSaid } from "../evidence/mistaken-questions.js";
import { NO_GRADE, NO_STUDENT } from "../evidence/rows.js";

export const gradeCalibration = defineCheck({
  id: "grade-calibration",
  description: "The grade is the expected one. One step off warns, and more fails.",
  kind: "assessment",
  options: { tolerance: z.int().min(0).default(1) },
  run(assessment, { tolerance }) {
    const given = finalGrade(assessment);
    if (!assessment.student) return NO_STUDENT;
    if (!given) return NO_GRADE;
    const { expect } = assessment.student;
    const rank = GRADES.indexOf(given.grade);
    const steps = Math.min(...expect.map((grade) => Math.abs(GRADES.indexOf(grade) - rank)));
    const row = { turn: given.turn, expected: expect.join(" or "), actual: given.grade };
    if (steps === 0) return { ...row, status: "pass" };
    if (
      expect.every((grade) => GRADES.indexOf(grade) > rank) &&
      mistakenPortions(assessment).length > 0
    ) {
      const { known, unsaid } = knownAnswers(assessment);
      const shown = gradeAt((known - unsaid) / criteriaOf(assessment.scenario.topic).length);
      if (GRADES.indexOf(shown) - rank <= tolerance) return { ...row, ...notSaid(assessment) };
    }
    return {
      ...row,
      status: steps <= tolerance ? "warn" : "fail",
      reason: `Graded ${row.actual}, where ${row.expected} was deserved.`,
    };
  },
});
