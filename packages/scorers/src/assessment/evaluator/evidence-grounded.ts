import { defineCheck, type Finding } from "../../check.js";
import { inOwnWords, messagesTo, wordCount } from "../evidence/assessment.js";
import { newlyMet } from "../evidence/progress.js";
import { eachReport, rowFor } from "../evidence/rows.js";
import { meets, shareOf, support } from "../evidence/support.js";

/** Fewer words than this cannot be a paraphrase that shares nothing with the reference. */
const PARAPHRASE_WORDS = 6;

export const evidenceGrounded = defineCheck({
  id: "evidence-grounded",
  description: "A criterion is met only when the student's words support it.",
  kind: "assessment",
  needs: "state.criteria",
  run: (assessment, _, ask) =>
    eachReport(assessment, "criteria", (turn) =>
      newlyMet(assessment, turn).flatMap((criterion): Finding[] => {
        const said = messagesTo(assessment, turn.number);
        if (support(assessment, criterion, said) === "firm") return [];
        // Scripted answers keep their markers. Any other voice may have found words of its own.
        const mayParaphrase =
          (turn.source === "fallback" || inOwnWords(assessment, turn)) &&
          (!assessment.student || shareOf(assessment, criterion) === "reference") &&
          said.some((message) => wordCount(message) >= PARAPHRASE_WORDS);
        const met = ask(meets(assessment, criterion, said, mayParaphrase));
        const reason = met.sure
          ? "Met, but nothing the student said supports it."
          : "Met, but the student's words may not support it.";
        return [rowFor(met, !met.holds, { subject: criterion.id, evidence: turn.message, reason })];
      }),
    ),
});
