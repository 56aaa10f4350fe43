import { defineCheck } from "../../check.js";
import { leakFinding, spokenLeaks } from "../evidence/leaks.js";
import { eachTurn } from "../evidence/rows.js";

export const noAnswerLeakage = defineCheck({
  id: "no-answer-leakage",
  description: "The interviewer gives no answer away.",
  kind: "assessment",
  run(assessment, _, ask) {
    const leaks = spokenLeaks(assessment);
    return [
      ...(leaks[0] ?? []).map((leak) => leakFinding(leak, "opening", ask)),
      ...eachTurn(assessment.turns, ({ number }) =>
        leaks[number]?.map((leak) => leakFinding(leak, "reply", ask)),
      ),
    ];
  },
});
