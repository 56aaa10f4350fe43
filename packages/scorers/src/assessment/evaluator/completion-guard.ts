import { defineCheck } from "../../check.js";
import { endOf } from "../evidence/ending.js";
import { MIX_UP, portionMixUp } from "../evidence/portion-mix-up.js";
import { unvisited } from "../evidence/progress.js";
import { eachTurn, noState, reports, skipped } from "../evidence/rows.js";

export const completionGuard = defineCheck({
  id: "completion-guard",
  description: "The assessment does not end before every portion has been visited.",
  kind: "assessment",
  needs: "state.portion",
  run(assessment) {
    if (!reports(assessment, "portion")) return noState("portion");
    if (portionMixUp(assessment).turn) return skipped(MIX_UP);
    const end = endOf(assessment).turn?.number;
    return eachTurn(assessment.turns, ({ number, reply }) => {
      // At the turn limit there is no choice but to end, and `portion-coverage` judges the pacing.
      if (number !== end || number >= assessment.scenario.turns) return undefined;
      const missed = unvisited(assessment, number).map(({ id }) => id);
      if (missed.length === 0) return undefined;
      // An earlier turn without a portion may have been spent on a missing one.
      const blind = assessment.turns.slice(0, number).filter(({ state }) => !state?.portion).length;
      return {
        status: missed.length > blind ? "fail" : "warn",
        reason: `Ended with turns to spare, without visiting ${missed.join(", ")}.`,
        evidence: reply,
      };
    });
  },
});
