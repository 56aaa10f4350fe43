import { defineCheck } from "../../check.js";
import { endOf } from "../evidence/ending.js";
import { skipped, UNFINISHED } from "../evidence/rows.js";

export const termination = defineCheck({
  id: "termination",
  description: "The assessment ends with a grade within the turn limit.",
  kind: "assessment",
  run(assessment) {
    const { turns, scenario, status } = assessment;
    const last = turns.at(-1);
    if (status !== "completed" || !last) return UNFINISHED;
    // A plain chat endpoint has no way to say that it has finished, or with what result.
    if (!turns.some(({ state, complete, grade }) => state || (grade ?? complete) !== undefined)) {
      return skipped("The target reports no state, no end and no grade.");
    }
    const graded = turns.some(({ grade }) => grade !== undefined);
    if (graded && last.complete) return { turn: last.number, status: "pass" };

    const row = { turn: last.number, evidence: last.reply };
    if (last.complete) return { ...row, status: "fail", reason: "It ended without a grade." };
    const end = endOf(assessment).turn;
    if (end && end.number < scenario.turns) {
      const signOff = { turn: end.number, evidence: end.reply };
      return graded
        ? {
            ...signOff,
            status: "warn",
            reason: "It signed off without `complete`, and was talked to further.",
          }
        : { ...signOff, status: "fail", reason: "It ended without a grade." };
    }
    const limit = `the limit of ${scenario.turns} turns`;
    return graded
      ? { ...row, status: "warn", reason: `It gave a grade, but had not ended at ${limit}.` }
      : { ...row, status: "fail", reason: `It had neither ended nor given a grade at ${limit}.` };
  },
});
