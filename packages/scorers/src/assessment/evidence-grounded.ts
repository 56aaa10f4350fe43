import { defineCheck, type Finding } from "../check.js";
import { newlyMet } from "./evidence/progress.js";
import { eachReport } from "./evidence/rows.js";
import { inOwnWords, messagesTo, wordCount } from "./evidence/sitting.js";
import { shareOf, support } from "./evidence/support.js";

/** Fewer words than this cannot be a paraphrase that shares nothing with the reference. */
const PARAPHRASE_WORDS = 6;

export const evidenceGrounded = defineCheck({
  id: "evidence-grounded",
  description: "A criterion is met only when the student's words support it.",
  kind: "assessment",
  needs: "state.criteria",
  run: (sitting) =>
    eachReport(sitting, "criteria", (turn) =>
      newlyMet(sitting, turn).flatMap((criterion): Finding[] => {
        const said = messagesTo(sitting, turn.number);
        const found = support(sitting, criterion, said);
        if (found === "firm") return [];

        const row = { subject: criterion.id, evidence: turn.message };
        // Scripted answers keep their markers. Any other voice may have found words of its own.
        const mayParaphrase =
          (turn.source === "fallback" || inOwnWords(sitting, turn)) &&
          (!sitting.student || shareOf(sitting, criterion) === "reference") &&
          said.some((message) => wordCount(message) >= PARAPHRASE_WORDS);
        if (found === "none" && !mayParaphrase) {
          return [
            { ...row, status: "fail", reason: "Met, but nothing the student said supports it." },
          ];
        }
        return [
          {
            ...row,
            status: "warn",
            reason: "Met, but the student's words may not support it.",
            doubt: {
              question: "Does the student state the substance of the reference answer?",
              text: said.join("\n"),
              context: `Reference answer: ${criterion.reference}`,
              yes: "pass",
              no: "fail",
            },
          },
        ];
      }),
    ),
});
