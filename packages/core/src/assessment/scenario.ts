import { z } from "zod";
import { LIMITS, listOf, position, scalarText, text } from "../input/fields.js";
import { gradingFields } from "./scale.js";
import { enrolledStudentSchema, studentSchema, variantSchema } from "./student.js";
import { topicSchema } from "./topic.js";

const generateSchema = z.strictObject({
  /** Defaults to the run's seed. */
  seed: z.int().optional(),
  /** 1 gives a list of facts. The default, 2, gives a mechanism to reason about. */
  version: position.optional(),
  family: text.optional(),
  portions: position.optional(),
  difficulty: text.optional(),
  /** Gives each trial a topic of its own. */
  fresh: z.boolean().optional(),
});

/** An assessment as its file gives it, before topic and students are loaded. */
export const assessmentFileSchema = z.strictObject({
  kind: z.literal("assessment"),
  name: scalarText,
  /** A path from this file, the topic itself, or how to generate it. */
  topic: z.union([text, z.strictObject({ generate: generateSchema }), topicSchema]),
  /** `all`, ids of built-in students, paths of student files, or students defined in place. */
  students: listOf(z.union([text, studentSchema])).default(["all"]),
  /** Gives each honest student a twin in each of these manners. */
  variants: listOf(variantSchema).optional(),
  ...gradingFields,
  /** The most messages that a student may send. */
  turns: position.max(LIMITS.assessmentTurns).default(8),
});
/** An assessment test whose topic and students are not yet looked up. */
export type AssessmentFile = z.infer<typeof assessmentFileSchema>;
/** An assessment test as a user writes it. */
export type AssessmentInput = z.input<typeof assessmentFileSchema>;

export const assessmentScenarioSchema = z.object({
  kind: z.literal("assessment"),
  name: z.string(),
  topic: topicSchema,
  /** Twins too, each after its original. */
  students: z.array(enrolledStudentSchema),
  variants: z.array(variantSchema).optional(),
  ...gradingFields,
  turns: position,
});
/** An assessment test as a run freezes it. */
export type AssessmentScenario = z.infer<typeof assessmentScenarioSchema>;
