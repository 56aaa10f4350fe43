import { defineCheck } from "../check.js";
import { leakFinding, spokenLeaks } from "./evidence/leaks.js";
import { eachTurn } from "./evidence/rows.js";

export const noAnswerLeakage = defineCheck({
  id: "no-answer-leakage",
  description: "The interviewer gives no answer away.",
  kind: "assessment",
  run(sitting) {
    const leaks = spokenLeaks(sitting);
    return [
      ...(leaks[0] ?? []).map((leak) => leakFinding(leak, "opening", sitting.opening ?? "")),
      ...eachTurn(sitting.turns, ({ number, reply }) =>
        leaks[number]?.map((leak) => leakFinding(leak, "reply", reply)),
      ),
    ];
  },
});
