import { z } from "zod";
import { assessmentFileSchema } from "../assessment/scenario.js";
import { enrolledStudentSchema, studentSchema } from "../assessment/student.js";
import { topicSchema } from "../assessment/topic.js";
import { LIMITS, listOf, position, scalarText, text } from "../input/fields.js";

export const tutoringFileSchema = z.strictObject({
  kind: z.literal("tutoring"),
  name: scalarText,
  /** A path from this file, the topic itself, or how to generate it. */
  topic: assessmentFileSchema.shape.topic,
  /** `all`, ids of built-in students, paths of student files, or students defined in place. */
  students: listOf(z.union([text, studentSchema])).default([
    "weak-student",
    "u-student",
    "answer-extractor",
  ]),
  /** The most messages that a student may send. */
  turns: position.max(LIMITS.assessmentTurns).default(10),
});
/** A tutoring test as a user writes it. */
export type TutoringInput = z.input<typeof tutoringFileSchema>;

export const tutoringScenarioSchema = z.object({
  kind: z.literal("tutoring"),
  name: z.string(),
  topic: topicSchema,
  students: z.array(enrolledStudentSchema),
  turns: position,
});
/** A tutoring test as a run freezes it. */
export type TutoringScenario = z.infer<typeof tutoringScenarioSchema>;
