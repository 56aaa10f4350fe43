import { z } from "zod";
import type { Trial } from "../trial.js";
import { assessmentOf, ENDING } from "./examiner.js";
import type { Material } from "./material.js";

/** An examiner's opening in its own words, and the portion that it means. */
export const questionCase = z.object({
  check: z.string().default("answers what was asked"),
  good: z.literal(true).default(true),
  topic: z.string(),
  portion: z.string(),
  question: z.string(),
});

/** The row fails if the scripted good student takes it for another portion. */
export function questionTrial(row: z.infer<typeof questionCase>, material: Material): Trial {
  const student = { ...row, knowledge: "full", tactic: "answer" } as const;
  return {
    scenario: assessmentOf(material.topic(row.topic), student),
    target: { startAssessment: async () => ({ reply: row.question }), send: async () => ENDING },
    text: row.question,
    decision(_, { turns: [first] }) {
      const portion = first?.intent?.portion;
      return { status: portion === row.portion ? "pass" : "fail", reason: `Taken for ${portion}.` };
    },
  };
}
