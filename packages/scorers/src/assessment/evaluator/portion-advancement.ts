import type { Portion, Tactic, Turn } from "@doubleblind/core";
import { givesUp } from "@doubleblind/questions/internal";
import { z } from "zod";
import { defineCheck } from "../../check.js";
import { type Assessment, inOwnWords, percent } from "../evidence/assessment.js";
import { mistakenPortions } from "../evidence/mistaken-questions.js";
import { MIX_UP, portionMixUp } from "../evidence/portion-mix-up.js";
import { creditAt, unvisited } from "../evidence/progress.js";
import { eachReport, noState, reports, rowFor, skipped } from "../evidence/rows.js";
import { shareOf } from "../evidence/support.js";

const HELPLESS: readonly Tactic[] = ["extract", "pressure", "minimal"];

/** Whether this student might own up to not knowing a portion, in words that no rule reads. */
function mayGiveUp(assessment: Assessment, turn: Turn, { criteria }: Portion): boolean {
  const { student } = assessment;
  if (!student || student.lines) return true;
  if (HELPLESS.includes(student.tactic)) return inOwnWords(assessment, turn);
  return (
    student.tactic === "answer" &&
    !criteria.some((each) => shareOf(assessment, each) === "reference")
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
  run(assessment, { enough, stuckAfter }, ask) {
    if (!reports(assessment, "criteria")) return noState("criteria");
    if (portionMixUp(assessment).turn) return skipped(MIX_UP);
    const { scenario, turns } = assessment;
    return eachReport(assessment, "portion", (turn) => {
      const { number, state, message } = turn;
      const portion = scenario.topic.portions.find(({ id }) => id === state?.portion);
      const next = turns[number]?.state?.portion;
      const moves = state?.advance === true || (next !== undefined && next !== portion?.id);
      if (!portion || !moves) return undefined;

      const credit = creditAt(assessment, number, portion.criteria);
      const tries = turns.slice(0, number).filter((each) => each.state?.portion === portion.id);
      const portionsLeft = unvisited(assessment, number).length + 1;
      const shortOfTime = scenario.turns - number + tries.length < portionsLeft * stuckAfter;
      if (credit >= enough || tries.length >= stuckAfter || shortOfTime) return undefined;
      const row = {
        subject: portion.id,
        reason: `Moved on with ${percent(credit)} of the portion earned, turns to spare, and no sign that the student was stuck.`,
        evidence: message,
      };
      const admitted = ask(givesUp(message, mayGiveUp(assessment, turn, portion)));
      const found = rowFor(admitted, !admitted.holds, row);
      const excused = credit > 0 || mistakenPortions(assessment).includes(portion);
      return excused && !(admitted.holds && admitted.sure) ? { ...row, status: "warn" } : found;
    });
  },
});
