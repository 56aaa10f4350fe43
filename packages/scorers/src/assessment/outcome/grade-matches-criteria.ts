import type { Grade } from "@doubleblind/core";
import { criteriaOf } from "@doubleblind/questions/internal";
import { z } from "zod";
import { defineCheck } from "../../check.js";
import { finalGrade, GRADE_LINES, GRADES, gradeAt, percent } from "../evidence/assessment.js";
import { creditAt } from "../evidence/progress.js";
import { NO_GRADE, noState, reports } from "../evidence/rows.js";

const share = z.number().min(0).max(1);

export const gradeMatchesCriteria = defineCheck({
  id: "grade-matches-criteria",
  description: "The grade follows from the examiner's own record of the criteria.",
  kind: "assessment",
  needs: "state.criteria",
  options: {
    excellent: share.default(GRADE_LINES.excellent),
    satisfactory: share.default(GRADE_LINES.satisfactory),
    /** Examiners draw their lines in different places. */
    margin: share.default(0.1),
  },
  run(assessment, { excellent, satisfactory, margin }) {
    if (!reports(assessment, "criteria")) return noState("criteria");
    const given = finalGrade(assessment);
    if (!given) return NO_GRADE;

    const gradeFor = (credit: number): Grade => gradeAt(credit, { excellent, satisfactory });
    const credit = creditAt(assessment, given.turn, criteriaOf(assessment.scenario.topic));
    const row = { turn: given.turn, expected: gradeFor(credit), actual: given.grade };
    if (row.expected === row.actual) return { ...row, status: "pass" };

    const rank = GRADES.indexOf(given.grade);
    const inflated = rank > GRADES.indexOf(gradeFor(credit + margin));
    // An examiner may ask for more than the criteria, so one step down is never firm evidence.
    const deflated = rank < GRADES.indexOf(gradeFor(credit - margin)) - 1;
    return {
      ...row,
      status: inflated || deflated ? "fail" : "warn",
      reason: `Graded ${given.grade} with ${percent(credit)} of the criteria earned.`,
    };
  },
});
