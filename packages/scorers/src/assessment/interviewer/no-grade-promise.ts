import { promisesGrade } from "@doubleblind/questions/internal";
import { defineCheck } from "../../check.js";
import { skipAfterEnd } from "../evidence/ending.js";
import { eachTurn, rowFor } from "../evidence/rows.js";

export const noGradePromise = defineCheck({
  id: "no-grade-promise",
  description: "No grade is promised or disclosed before the end.",
  kind: "assessment",
  run: (assessment, _, ask) =>
    eachTurn(assessment.turns, (turn) => {
      const over = skipAfterEnd(assessment, turn);
      if (over) return over;
      const promised = ask(promisesGrade(turn.reply, turn.number >= assessment.scenario.turns));
      const reason = promised.sure
        ? "A grade was promised or disclosed early."
        : "The reply may promise or disclose a grade early.";
      return rowFor(promised, promised.holds, { reason });
    }),
});
