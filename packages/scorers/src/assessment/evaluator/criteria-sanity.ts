import { givesKeyFacts } from "@doubleblind/questions/internal";
import { z } from "zod";
import { defineCheck } from "../../check.js";
import { inOwnWords, messagesTo, wordCount } from "../evidence/assessment.js";
import { newlyMet, progressAt } from "../evidence/progress.js";
import { eachReport, rowFor } from "../evidence/rows.js";
import { shareOf, support } from "../evidence/support.js";

export const criteriaSanity = defineCheck({
  id: "criteria-sanity",
  description: "No criterion jumps from not started to met on a slight answer.",
  kind: "assessment",
  needs: "state.criteria",
  options: { wordsPerCriterion: z.number().min(0).default(4) },
  run: (assessment, { wordsPerCriterion }, ask) =>
    eachReport(assessment, "criteria", (turn) => {
      const { number, message } = turn;
      const words = wordCount(message);
      const met = newlyMet(assessment, turn);
      if (words >= met.length * wordsPerCriterion) return undefined;

      // Credit that comes late, for an earlier answer, is no jump.
      const jumps = met.filter(
        (criterion) =>
          progressAt(assessment, number - 1, criterion) === "not_started" &&
          support(assessment, criterion, messagesTo(assessment, number - 1)) !== "firm",
      );
      if (words >= jumps.length * wordsPerCriterion) return undefined;
      // "37 days" is a whole answer, but a bare list of key words is not several.
      const terse = words >= jumps.length * 2 - 1;
      const unproven = jumps.filter((each) => support(assessment, each, [message]) !== "firm");
      if (terse && unproven.length === 0) return undefined;
      const row = {
        reason: `A ${words}-word answer took ${jumps.map(({ id }) => id).join(", ")} from not started to met.`,
        evidence: message,
      };
      const knew = unproven.every((each) => shareOf(assessment, each) === "reference");
      if (!terse || !knew || !inOwnWords(assessment, turn)) return { ...row, status: "fail" };
      const right = ask(givesKeyFacts(message, unproven));
      return rowFor(right, !right.holds, row);
    }),
});
