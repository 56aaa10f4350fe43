import { z } from "zod";

const questionSchema = z.object({
  question: z.string().min(1),
  /** What the question is about, and the background that a judge is shown: text, or any JSON. */
  text: z.json(),
  context: z.json().optional(),
  /** The answer that gives the row the status that the person gave it. */
  answer: z.enum(["yes", "no"]),
});

export const labelledCaseSchema = z.object({
  conversation: z.string().optional(),
  check: z.string(),
  subject: z.string().optional(),
  turn: z.number().optional(),
  status: z.enum(["pass", "fail"]),
  by: z.string().optional(),
  at: z.string().optional(),
  reason: z.string().optional(),
  random: z.boolean().optional(),
  /** Those on which the row's status turns. A row that code alone decides has none. */
  questions: z.array(questionSchema),
  /** Whether the status takes all of those answers, or any one of them. */
  needs: z.enum(["all", "any"]).default("all"),
});

/** A labelled row, in a form that needs no log. */
export type LabelledCase = z.output<typeof labelledCaseSchema>;
