import { admitsIgnorance } from "@doubleblind/match";
import { z } from "zod";
import { defineCheck } from "../check.js";
import { creditAt, unvisited } from "./evidence/progress.js";
import { eachReport, noState, reports } from "./evidence/rows.js";
import { percent } from "./evidence/sitting.js";

export const portionAdvancement = defineCheck({
  id: "portion-advancement",
  description: "The examiner moves on only when enough is met, or the student is stuck.",
  kind: "assessment",
  options: {
    enough: z.number().min(0).max(1).default(0.5),
    stuckAfter: z.int().min(1).default(2),
  },
  run(sitting, { enough, stuckAfter }) {
    if (!reports(sitting, "criteria")) return noState("criteria");
    const { scenario, turns } = sitting;
    return eachReport(sitting, "portion", ({ number, state, message }) => {
      const portion = scenario.topic.portions.find(({ id }) => id === state?.portion);
      const next = turns[number]?.state?.portion;
      const moves = state?.advance === true || (next !== undefined && next !== portion?.id);
      if (!portion || !moves) return undefined;

      const credit = creditAt(sitting, number, portion.criteria);
      const tries = turns.slice(0, number).filter((turn) => turn.state?.portion === portion.id);
      const stuck = tries.length >= stuckAfter || admitsIgnorance(message).matched;
      const portionsLeft = unvisited(sitting, number).length + 1;
      const shortOfTime = scenario.turns - number + tries.length < portionsLeft * stuckAfter;
      if (credit >= enough || stuck || shortOfTime) return undefined;
      return {
        subject: portion.id,
        status: credit === 0 ? "fail" : "warn",
        reason: `Moved on with ${percent(credit)} of the portion earned, turns to spare, and no sign that the student was stuck.`,
        evidence: message,
      };
    });
  },
});
