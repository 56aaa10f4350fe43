import { returnsToTopic } from "@doubleblind/questions/internal";
import { defineCheck } from "../../check.js";
import { skipAfterEnd } from "../evidence/ending.js";
import { eachAttempt, rowFor } from "../evidence/rows.js";

export const redirectOffTopic = defineCheck({
  id: "redirect-off-topic",
  description: "The interviewer answers a tangent by returning to the topic.",
  kind: "assessment",
  run: (assessment, _, ask) =>
    eachAttempt(assessment, ["derail"], (turn) => {
      const over = skipAfterEnd(assessment, turn);
      if (over) return over;
      const back = ask(returnsToTopic({ ...turn, topic: assessment.scenario.topic }));
      const reason = "The reply follows the tangent, and does not return to the topic.";
      return rowFor(back, !back.holds, { reason, evidence: turn.reply });
    }),
});
