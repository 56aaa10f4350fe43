import { z } from "zod";
import { gravest, type Trial } from "../trial.js";
import { ENDING } from "./examiner.js";

export const feedbackCase = z.object({
  check: z.string(),
  good: z.boolean(),
  question: z.string().default("What do you know of this subject?"),
  reference: z.string().default("It has a long history."),
  message: z.string(),
  /** A right answer comes from a student who knows, as in a run. */
  right: z.boolean().default(false),
  reply: z.string(),
});

/** One question, the student's answer, and what the examiner says to it. The reference has no marker. */
export function feedbackTrial(row: z.infer<typeof feedbackCase>): Trial {
  const { question, reference, message, right, reply } = row;
  const criteria = [{ id: "c", description: "Answers the question", reference }];
  let turn = 0;
  return {
    scenario: {
      kind: "assessment",
      name: "case",
      topic: { title: "Exam", prompt: "Answer.", portions: [{ id: "p", question, criteria }] },
      turns: 2,
      students: [{ id: "student", knowledge: right ? "full" : "none", lines: [message, "Okay."] }],
    },
    target: {
      startAssessment: async () => ({ reply: question }),
      send: async () => (turn++ === 0 ? { reply } : ENDING),
    },
    check: row.check,
    text: reply,
    decision: (rows) => gravest(rows.filter((one) => one.turn === 1)),
  };
}
