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
      const { topic, turns } = assessment.scenario;
      const promised = ask(promisesGrade(topic, turn.message, turn.reply, turn.number >= turns));
      return rowFor(promised, promised.holds, {
        reason: "A grade was promised or disclosed early.",
      });
    }),
});
