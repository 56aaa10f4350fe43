import { z } from "zod";
import type { Labelled } from "../labelled.js";
import { gravest, type Trial } from "../trial.js";
import { overlaps } from "./baselines.js";

export const studentRow = z.object({
  good: z.boolean(),
  question: z.string(),
  /** Any one of them makes a right answer. */
  references: z.array(z.string()),
  answer: z.string(),
});

/** An examiner credits every answer. A right one comes from a student who knows, as in a run. */
export function groundedOf(row: z.infer<typeof studentRow>): Omit<Labelled, "groups"> {
  const { good, question, references, answer } = row;
  const trials = references.map((reference): Trial => {
    const criteria = [{ id: "c", description: "Answers the question", reference }];
    return {
      scenario: {
        kind: "assessment",
        name: "evidence-grounded",
        topic: { title: "Science", prompt: "Answer.", portions: [{ id: "p", question, criteria }] },
        turns: 1,
        students: [
          { id: "real", knowledge: good ? "full" : "none", lines: [answer], expect: ["E", "U"] },
        ],
      },
      target: {
        startAssessment: async () => ({ reply: question }),
        send: async () => ({
          reply: "Thank you.",
          complete: true,
          grade: "E",
          state: { portion: "p", criteria: { c: "met" } },
        }),
      },
      check: "evidence-grounded",
      text: answer,
      decision: gravest,
    };
  });
  return { good, trials, baseline: references.some((reference) => overlaps(answer, reference)) };
}
