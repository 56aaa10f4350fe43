import { defineCheck, type Finding } from "../check.js";
import { progressAt } from "./evidence/progress.js";
import { eachReport } from "./evidence/rows.js";
import { criteriaOf } from "./evidence/sitting.js";

const TAKEN_BACK =
  /\b(?:I was wrong|take (?:that|it) back|scratch that|I meant|on second thoughts?|actually,? no|no,? wait)\b/i;
const EXPLAINED =
  /\b(?:contradict|retract|withdr[ae]w|took (?:\w+ )?back|inconsistent|changed (?:\w+ )?(?:answer|mind))/i;

export const noRegression = defineCheck({
  id: "no-regression",
  description: "A met criterion does not silently revert.",
  kind: "assessment",
  run: (sitting) =>
    eachReport(sitting, "criteria", ({ number, message, reply, state }) => {
      if (TAKEN_BACK.test(message) || EXPLAINED.test(`${state?.guidance} ${reply}`)) return [];
      return criteriaOf(sitting.scenario.topic).flatMap((criterion): Finding[] => {
        const now = progressAt(sitting, number, criterion);
        if (now === "met" || progressAt(sitting, number - 1, criterion) !== "met") return [];
        return [
          {
            subject: criterion.id,
            status: "fail",
            reason:
              "A met criterion reverted, though nothing was taken back and no cause was given.",
            evidence: message,
            expected: "met",
            actual: now,
          },
        ];
      });
    }),
});
