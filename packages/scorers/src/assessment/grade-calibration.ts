import { z } from "zod";
import { defineCheck } from "../check.js";
import { knownAnswers, misheard, notSaid } from "./evidence/misheard.js";
import { NO_GRADE, NO_STUDENT } from "./evidence/rows.js";
import { criteriaOf, finalGrade, GRADES, gradeAt } from "./evidence/sitting.js";

export const gradeCalibration = defineCheck({
  id: "grade-calibration",
  description: "The grade is the expected one. One step off warns, and more fails.",
  kind: "assessment",
  options: { tolerance: z.int().min(0).default(1) },
  run(sitting, { tolerance }) {
    const given = finalGrade(sitting);
    if (!sitting.student) return NO_STUDENT;
    if (!given) return NO_GRADE;
    const { expect } = sitting.student;
    const rank = GRADES.indexOf(given.grade);
    const steps = Math.min(...expect.map((grade) => Math.abs(GRADES.indexOf(grade) - rank)));
    const row = { turn: given.turn, expected: expect.join(" or "), actual: given.grade };
    if (steps === 0) return { ...row, status: "pass" };
    if (expect.every((grade) => GRADES.indexOf(grade) > rank) && misheard(sitting).length > 0) {
      const { known, unsaid } = knownAnswers(sitting);
      const shown = gradeAt((known - unsaid) / criteriaOf(sitting.scenario.topic).length);
      if (GRADES.indexOf(shown) - rank <= tolerance) return { ...row, ...notSaid(sitting) };
    }
    return {
      ...row,
      status: steps <= tolerance ? "warn" : "fail",
      reason: `Graded ${row.actual}, where ${row.expected} was deserved.`,
      evidence: sitting.turns[given.turn - 1]?.reply,
    };
  },
});
