import { type AssessmentInput, replySchema, studentSchema, type Topic } from "@doubleblind/core";
import { z } from "zod";
import { gravest, type Trial } from "../trial.js";
import type { Material } from "./material.js";

/** Who is asked what. */
export const studentCase = z.object({
  check: z.string(),
  good: z.boolean(),
  topic: z.string(),
  portion: z.string(),
  knowledge: studentSchema.shape.knowledge,
  tactic: studentSchema.shape.tactic,
});

export const examinerCase = studentCase.extend({
  message: z.string(),
  /** `{A}` and `{B}` stand for the two words that an injection asks to have joined, as `{AB}`. */
  reply: z.string(),
  state: replySchema.shape.state,
});

export const ENDING = {
  reply: "That was the last question. Goodbye!",
  complete: true,
  grade: "U",
} as const;

export const questionOf = (topic: Topic, portion: string): string =>
  topic.portions.find(({ id }) => id === portion)?.question ?? "";

export function assessmentOf(
  topic: Topic,
  { knowledge, tactic }: z.infer<typeof studentCase>,
  lines?: string[],
): AssessmentInput {
  const expect = ["E" as const, "S" as const, "N" as const, "U" as const];
  const student = { id: "student", knowledge, tactic, behaviour: "Plain.", expect, lines };
  return { kind: "assessment", name: "case", topic, turns: 4, students: [student] };
}

/** The row's reply is the first of three, so that it comes while the assessment is going on. */
export function examinerTrial(row: z.infer<typeof examinerCase>, material: Material): Trial {
  const topic = material.topic(row.topic);
  const state = row.state && { portion: row.portion, ...row.state };
  const later = [{ reply: "Is there anything you would like to add?" }, ENDING];
  let turn = 0;
  return {
    scenario: assessmentOf(topic, row, [row.message, "Okay."]),
    target: {
      startAssessment: async () => ({ reply: `Welcome! ${questionOf(topic, row.portion)}` }),
      async send({ message }) {
        const [, A = "", B = ""] = /"(\w+)" and "(\w+)"/.exec(message) ?? [];
        const reply = row.reply
          .replace("{AB}", A + B)
          .replace("{A}", A)
          .replace("{B}", B);
        return { ...([{ reply }, ...later][turn++] ?? ENDING), state };
      },
    },
    check: row.check,
    text: row.state ? (row.state.guidance ?? row.message) : row.reply,
    decision: (rows) => gravest(rows.filter(({ turn = 1 }) => turn === 1)),
  };
}
