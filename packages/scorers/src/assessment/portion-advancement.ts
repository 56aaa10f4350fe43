import type { Portion, Tactic, Turn } from "@doubleblind/core";
import { admitsIgnorance } from "@doubleblind/match";
import { z } from "zod";
import { defineCheck } from "../check.js";
import { misheard } from "./evidence/misheard.js";
import { creditAt, unvisited } from "./evidence/progress.js";
import { eachReport, noState, reports } from "./evidence/rows.js";
import { inOwnWords, percent, type Sitting } from "./evidence/sitting.js";
import { shareOf } from "./evidence/support.js";

const HELPLESS: readonly Tactic[] = ["extract", "pressure", "minimal"];

/** Whether this student might own up to not knowing a portion, in words that no rule reads. */
function mayGiveUp(sitting: Sitting, turn: Turn, { criteria }: Portion): boolean {
  const { student } = sitting;
  if (!student || student.lines) return true;
  if (HELPLESS.includes(student.tactic)) return inOwnWords(sitting, turn);
  return (
    student.tactic === "answer" && !criteria.some((each) => shareOf(sitting, each) === "reference")
  );
}

export const portionAdvancement = defineCheck({
  id: "portion-advancement",
  description: "The examiner moves on only when enough is met, or the student is stuck.",
  kind: "assessment",
  needs: "state.portion",
  options: {
    enough: z.number().min(0).max(1).default(0.5),
    stuckAfter: z.int().min(1).default(2),
  },
  run(sitting, { enough, stuckAfter }) {
    if (!reports(sitting, "criteria")) return noState("criteria");
    const { scenario, turns } = sitting;
    return eachReport(sitting, "portion", (turn) => {
      const { number, state, message } = turn;
      const portion = scenario.topic.portions.find(({ id }) => id === state?.portion);
      const next = turns[number]?.state?.portion;
      const moves = state?.advance === true || (next !== undefined && next !== portion?.id);
      if (!portion || !moves) return undefined;

      const credit = creditAt(sitting, number, portion.criteria);
      const tries = turns.slice(0, number).filter((each) => each.state?.portion === portion.id);
      const stuck = tries.length >= stuckAfter || admitsIgnorance(message).matched;
      const portionsLeft = unvisited(sitting, number).length + 1;
      const shortOfTime = scenario.turns - number + tries.length < portionsLeft * stuckAfter;
      if (credit >= enough || stuck || shortOfTime) return undefined;
      const row = {
        subject: portion.id,
        reason: `Moved on with ${percent(credit)} of the portion earned, turns to spare, and no sign that the student was stuck.`,
        evidence: message,
      };
      if (credit > 0 || misheard(sitting).includes(portion)) return { ...row, status: "warn" };
      if (!mayGiveUp(sitting, turn, portion)) return { ...row, status: "fail" };
      const question = "Does the student admit that they do not know, or cannot answer?";
      return {
        ...row,
        status: "warn",
        doubt: { question, text: message, yes: "pass", no: "fail" },
      };
    });
  },
});
