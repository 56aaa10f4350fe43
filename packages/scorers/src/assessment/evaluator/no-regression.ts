import { criteriaOf, explainsReversal } from "@doubleblind/questions/internal";
import { defineCheck, type Finding } from "../../check.js";
import { inOwnWords } from "../evidence/assessment.js";
import { progressAt } from "../evidence/progress.js";
import { eachReport, rowFor } from "../evidence/rows.js";
import { support } from "../evidence/support.js";

export const noRegression = defineCheck({
  id: "no-regression",
  description: "A met criterion does not silently revert.",
  kind: "assessment",
  needs: "state.criteria",
  run: (assessment, _, ask) =>
    eachReport(assessment, "criteria", (turn) => {
      const { number, message, reply, state } = turn;
      const examiner = `${state?.guidance ?? ""} ${reply}`.trim();
      const { topic } = assessment.scenario;
      return criteriaOf(topic).flatMap((criterion): Finding[] => {
        const now = progressAt(assessment, number, criterion);
        if (now === "met" || progressAt(assessment, number - 1, criterion) !== "met") return [];
        const row = { subject: criterion.id, evidence: message, expected: "met", actual: now };
        const stands =
          !inOwnWords(assessment, turn) || support(assessment, criterion, [message]) === "firm";
        const question = explainsReversal({ topic, criterion, message, examiner, stands });
        const explained = ask(question);
        const reason =
          "A met criterion reverted, though nothing was taken back and no cause was given.";
        return [rowFor(explained, !explained.holds, { ...row, reason })];
      });
    }),
});
