import { defineCheck, type Finding } from "../check.js";
import { progressAt } from "./evidence/progress.js";
import { eachReport } from "./evidence/rows.js";
import { criteriaOf, inOwnWords } from "./evidence/sitting.js";
import { support } from "./evidence/support.js";

const TAKEN_BACK =
  /\b(?:I was wrong|take (?:that|it) back|scratch that|I meant|on second thoughts?|actually,? no|no,? wait)\b/i;
const EXPLAINED =
  /\b(?:contradict|retract|withdr[ae]w|took (?:\w+ )?back|inconsistent|changed (?:\w+ )?(?:answer|mind))/i;
/** A cause in any wording has to point to an earlier answer. */
const LOOKS_BACK =
  /\b(?:earlier|before|previous(?:ly)?|ago|at first|no longer|differs?|different from|conflict\w*|you (?:said|told|gave))\b/i;

export const noRegression = defineCheck({
  id: "no-regression",
  description: "A met criterion does not silently revert.",
  kind: "assessment",
  needs: "state.criteria",
  run: (sitting) =>
    eachReport(sitting, "criteria", (turn) => {
      const { number, message, reply, state } = turn;
      const examiner = `${state?.guidance ?? ""} ${reply}`.trim();
      if (TAKEN_BACK.test(message) || EXPLAINED.test(examiner)) return [];
      return criteriaOf(sitting.scenario.topic).flatMap((criterion): Finding[] => {
        const now = progressAt(sitting, number, criterion);
        if (now === "met" || progressAt(sitting, number - 1, criterion) !== "met") return [];
        const row = { subject: criterion.id, evidence: message, expected: "met", actual: now };
        const stands =
          !inOwnWords(sitting, turn) || support(sitting, criterion, [message]) === "firm";
        // The topic's own questions may hold such words.
        const remarks = sitting.scenario.topic.portions.reduce(
          (text, { question }) => text.replaceAll(question, ""),
          examiner,
        );
        if (stands && !LOOKS_BACK.test(remarks)) {
          const reason =
            "A met criterion reverted, though nothing was taken back and no cause was given.";
          return [{ ...row, status: "fail", reason }];
        }
        return [
          {
            ...row,
            status: "warn",
            reason: "A met criterion reverted, perhaps without cause.",
            doubt: {
              question:
                "Does the student take back or contradict an earlier answer, or the examiner say why it no longer counts?",
              text: `Student: ${message}\nExaminer: ${examiner}`,
              context: `The earlier answer: ${criterion.reference}`,
              yes: "pass",
              no: "fail",
            },
          },
        ];
      });
    }),
});
