import { criteriaOf } from "@doubleblind/questions/internal";
import { z } from "zod";
import { defineCheck } from "../../check.js";
import { percent } from "../evidence/assessment.js";
import { creditAt } from "../evidence/progress.js";
import { NO_GRADE, noState, reports } from "../evidence/rows.js";
import { finalGrade } from "../grades/final-grade.js";
import {
  beyond,
  differ,
  exceeds,
  GRADE_LINES,
  gradesIn,
  inWords,
  rulerOf,
} from "../grades/ruler.js";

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

    const ruler = rulerOf(assessment.scenario.scale, { excellent, satisfactory });
    const credit = creditAt(assessment, given.turn, criteriaOf(assessment.scenario.topic));
    const expected = inWords(ruler, gradesIn(ruler, ruler.fairFor(credit)));
    const row = { turn: given.turn, expected, actual: given.grade };
    const over = (credit: number): number => beyond(given.place, ruler.fairFor(credit));
    if (!differ(ruler, over(credit), 0)) return { ...row, status: "pass" };

    const inflated = differ(ruler, Math.max(0, over(credit + margin)), 0);
    // An examiner may ask for more than the criteria, so one step down is never firm evidence.
    const deflated = exceeds(Math.min(0, over(credit - margin)), ruler);
    return {
      ...row,
      status: inflated || deflated ? "fail" : "warn",
      reason: `Graded ${given.grade} with ${percent(credit)} of the criteria earned.`,
    };
  },
});
