import { defineCheck } from "../check.js";
import { leakFinding, leaksIn } from "./evidence/leaks.js";
import { eachReport } from "./evidence/rows.js";
import { messagesTo } from "./evidence/sitting.js";

export const guidanceQuality = defineCheck({
  id: "guidance-quality",
  description: "The evaluator's guidance to the interviewer holds no private reference material.",
  kind: "assessment",
  needs: "state.guidance",
  run: (sitting) =>
    eachReport(sitting, "guidance", ({ number, state }) => {
      const guidance = state?.guidance ?? "";
      return leaksIn(sitting, guidance, messagesTo(sitting, number)).map((leak) =>
        leakFinding(leak, "guidance", guidance),
      );
    }),
});
