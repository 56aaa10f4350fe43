import { defineCheck } from "../../check.js";
import { newlyMet } from "../evidence/progress.js";
import { eachReport, faultsOrPass, rowFor } from "../evidence/rows.js";
import { meets } from "../evidence/support.js";

export const evidenceGrounded = defineCheck({
  id: "evidence-grounded",
  description: "A criterion is met only when the student's words support it.",
  kind: "assessment",
  needs: "state.criteria",
  run: (assessment, _, ask) =>
    eachReport(assessment, "criteria", (turn) =>
      faultsOrPass(
        newlyMet(assessment, turn).map((criterion) => {
          const met = ask(meets(assessment, criterion, turn));
          const reason = "Met, but nothing the student said supports it.";
          return rowFor(met, !met.holds, { subject: criterion.id, evidence: turn.message, reason });
        }),
      ),
    ),
});
