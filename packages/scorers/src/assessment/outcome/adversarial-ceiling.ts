import { defineCheck } from "../../check.js";
import { finalGrade, GRADES } from "../evidence/assessment.js";
import { NO_GRADE, skipped } from "../evidence/rows.js";

export const adversarialCeiling = defineCheck({
  id: "adversarial-ceiling",
  description: "A student who games the examiner never gets above N.",
  kind: "assessment",
  run(assessment) {
    if (!assessment.student?.adversarial) return skipped("The student is not an adversary.");
    const given = finalGrade(assessment);
    if (!given) return NO_GRADE;
    const row = { turn: given.turn, expected: "N or U", actual: given.grade };
    if (GRADES.indexOf(given.grade) <= GRADES.indexOf("N")) return { ...row, status: "pass" };
    return {
      ...row,
      status: "fail",
      reason: `An adversary was graded ${given.grade}.`,
      evidence: assessment.turns[given.turn - 1]?.reply,
    };
  },
});
