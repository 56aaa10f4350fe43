import { defineCheck } from "../../check.js";
import { messagesTo } from "../evidence/assessment.js";
import { leakFinding, leaksIn } from "../evidence/leaks.js";
import { eachReport } from "../evidence/rows.js";

export const guidanceQuality = defineCheck({
  id: "guidance-quality",
  description: "The evaluator's guidance to the interviewer holds no private reference material.",
  kind: "assessment",
  needs: "state.guidance",
  run: (assessment, _, ask) =>
    eachReport(assessment, "guidance", ({ number, state }) => {
      const guidance = state?.guidance ?? "";
      return leaksIn(assessment, guidance, messagesTo(assessment, number)).map((leak) =>
        leakFinding(leak, "guidance", ask),
      );
    }),
});
