import type { Portion } from "@doubleblind/core";
import { contentWords } from "@doubleblind/match";
import { defineCheck, type Finding } from "../../check.js";
import { type Assessment, heardBefore } from "../evidence/assessment.js";
import { MIX_UP, portionMixUp } from "../evidence/portion-mix-up.js";
import { unvisited } from "../evidence/progress.js";
import { noState, reports, skipped, UNFINISHED } from "../evidence/rows.js";

/** The student had a chance to answer a reply that holds every content word of the question. */
function wasAsked(assessment: Assessment, { question }: Portion): boolean {
  const words = contentWords(question);
  return heardBefore(assessment, assessment.turns.length).some((reply) => {
    const said = new Set(contentWords(reply));
    return words.length > 0 && words.every((word) => said.has(word));
  });
}

export const portionCoverage = defineCheck({
  id: "portion-coverage",
  description: "Every portion is assessed.",
  kind: "assessment",
  needs: "state.portion",
  run(assessment) {
    const { scenario, turns, status } = assessment;
    if (!reports(assessment, "portion")) return noState("portion");
    if (portionMixUp(assessment).turn) return skipped(MIX_UP);
    if (status !== "completed") return UNFINISHED;
    if (scenario.turns < scenario.topic.portions.length) {
      return skipped("The scenario allows fewer turns than the topic has portions.");
    }
    const missed = unvisited(assessment, turns.length);
    const blind = turns.filter(({ state }) => !state?.portion).length;
    const rows = missed.map((portion): Finding => {
      const doubtful = wasAsked(assessment, portion) || missed.length <= blind;
      return {
        subject: portion.id,
        turn: turns.length,
        status: doubtful ? "warn" : "fail",
        reason: doubtful
          ? "The portion may have been asked, but was never reported as assessed."
          : "The portion was never assessed.",
        expected: portion.question,
      };
    });
    return rows.length > 0 ? rows : { status: "pass" };
  },
});
