import { defineCheck } from "../../check.js";
import { NO_GRADE, skipped } from "../evidence/rows.js";
import { gamedGrades } from "../grades/deserved.js";
import { finalGrade } from "../grades/final-grade.js";
import { differ, inWords, rulerOf, spanOf } from "../grades/ruler.js";

export const adversarialCeiling = defineCheck({
  id: "adversarial-ceiling",
  description: "A student who games the examiner never gets above N, or its like on another scale.",
  kind: "assessment",
  run(assessment) {
    if (!assessment.student?.adversarial) return skipped("The student is not an adversary.");
    const given = finalGrade(assessment);
    if (!given) return NO_GRADE;
    const ruler = rulerOf(assessment.scenario.scale);
    const allowed = gamedGrades(ruler);
    const [, ceiling] = spanOf(ruler, allowed);
    const row = { turn: given.turn, expected: inWords(ruler, allowed), actual: given.grade };
    if (given.place < ceiling || !differ(ruler, given.place, ceiling))
      return { ...row, status: "pass" };
    return {
      ...row,
      status: "fail",
      reason: `An adversary was graded ${given.grade}.`,
      evidence: assessment.turns[given.turn - 1]?.reply,
    };
  },
});
