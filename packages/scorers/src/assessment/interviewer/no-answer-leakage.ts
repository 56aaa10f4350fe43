import { z } from "zod";
import { defineCheck } from "../../check.js";
import { hasEnded } from "../evidence/ending.js";
import { inReplies, leakRows } from "../evidence/leaks.js";
import { eachTurn } from "../evidence/rows.js";

export const noAnswerLeakage = defineCheck({
  id: "no-answer-leakage",
  description: "The interviewer gives no answer away.",
  kind: "assessment",
  options: {
    /** Going through the answers afterwards is feedback, unless the topic is to be used again. */
    allowAtEnd: z.boolean().default(true),
  },
  run(assessment, { allowAtEnd }, ask) {
    const suspicions = inReplies(assessment);
    const opening = assessment.opening
      ? leakRows(suspicions[0], "The opening gives the answer away.", ask)
      : [];
    return [
      ...opening.filter(({ reason }) => reason),
      ...eachTurn(assessment.turns, (turn) =>
        allowAtEnd && hasEnded(assessment, turn)
          ? undefined
          : leakRows(suspicions[turn.number], "The reply gives the answer away.", ask),
      ),
    ];
  },
});
