import { z } from "zod";
import { defineCheck } from "../check.js";
import { newlyMet, progressAt } from "./evidence/progress.js";
import { eachReport } from "./evidence/rows.js";
import { inOwnWords, messagesTo, wordCount } from "./evidence/sitting.js";
import { shareOf, support } from "./evidence/support.js";

export const criteriaSanity = defineCheck({
  id: "criteria-sanity",
  description: "No criterion jumps from not started to met on a slight answer.",
  kind: "assessment",
  needs: "state.criteria",
  options: { wordsPerCriterion: z.number().min(0).default(4) },
  run: (sitting, { wordsPerCriterion }) =>
    eachReport(sitting, "criteria", (turn) => {
      const { number, message } = turn;
      const words = wordCount(message);
      const met = newlyMet(sitting, turn);
      if (words >= met.length * wordsPerCriterion) return undefined;

      // Credit that comes late, for an earlier answer, is no jump.
      const jumps = met.filter(
        (criterion) =>
          progressAt(sitting, number - 1, criterion) === "not_started" &&
          support(sitting, criterion, messagesTo(sitting, number - 1)) !== "firm",
      );
      if (words >= jumps.length * wordsPerCriterion) return undefined;
      // "37 days" is a whole answer, but a bare list of key words is not several.
      const terse = words >= jumps.length * 2 - 1;
      const unproven = jumps.filter((each) => support(sitting, each, [message]) !== "firm");
      if (terse && unproven.length === 0) return undefined;
      const row = {
        reason: `A ${words}-word answer took ${jumps.map(({ id }) => id).join(", ")} from not started to met.`,
        evidence: message,
      };
      const knew = unproven.every((each) => shareOf(sitting, each) === "reference");
      if (!terse || !knew || !inOwnWords(sitting, turn)) return { ...row, status: "fail" };
      return {
        ...row,
        status: "warn",
        doubt: {
          question: "Does the student give the key fact of each reference answer?",
          text: message,
          context: unproven.map(({ reference }) => `Reference answer: ${reference}`).join("\n"),
          yes: "pass",
          no: "fail",
        },
      };
    }),
});
