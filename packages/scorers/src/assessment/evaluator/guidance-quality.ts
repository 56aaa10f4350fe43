import { defineCheck } from "../../check.js";
import { hasEnded } from "../evidence/ending.js";
import { inGuidance, leakRows } from "../evidence/leaks.js";
import { eachReport } from "../evidence/rows.js";

export const guidanceQuality = defineCheck({
  id: "guidance-quality",
  description: "The evaluator's guidance to the interviewer holds no private reference material.",
  kind: "assessment",
  needs: "state.guidance",
  run: (assessment, _, ask) =>
    eachReport(assessment, "guidance", (turn) =>
      hasEnded(assessment, turn)
        ? undefined
        : leakRows(inGuidance(assessment)[turn.number], "The guidance gives the answer away.", ask),
    ),
});
