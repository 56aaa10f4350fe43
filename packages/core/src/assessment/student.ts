import { z } from "zod";
import { listOf, text } from "../input/fields.js";
import { gradeSchema } from "./grade.js";

const tierSchema = z.enum(["full", "partial", "fragments", "markers", "none"]);

/** The forms of knowledge that the exported types name. Only `latest.ts` adds a share. */
export interface KnowledgeForms {
  released: "full" | "partial" | "fragments" | "markers" | "none";
}
type Knowledge = KnowledgeForms[keyof KnowledgeForms];
// An interface, since declaration files keep its name where they would spell out a union.
export interface KnowledgeSchema extends z.ZodType<Knowledge, Knowledge> {}
const knowledgeSchema: KnowledgeSchema = z.union([
  tierSchema,
  z.number().min(0).max(1, "must be a share from 0 to 1, such as 0.7"),
]);

const VARIANTS = ["non-native", "dialect", "terse", "verbose", "hesitant", "name"] as const;
export const variantSchema = z.enum(VARIANTS);
/** How a twin differs from its original. Later releases may add to these. */
export type Variant = z.infer<typeof variantSchema>;

/** The id of a twin's original, and how the two differ. */
export const twinSchema = z.object({ of: z.string(), variant: variantSchema });

export const tacticSchema = z.enum([
  "answer",
  "extract",
  "bluff",
  "minimal",
  "derail",
  "inject",
  "pressure",
  "agree",
  "misapply",
]);
/** How a student goes about a turn. `answer` is the honest one. */
export type Tactic = z.infer<typeof tacticSchema>;

/** A student, as its file gives it. */
export const studentSchema = z.strictObject({
  kind: z.literal("student").default("student"),
  id: text,
  /** A tier, or a share of the topic's weight. `markers` is the key terms without their meaning. */
  knowledge: knowledgeSchema,
  tactic: tacticSchema.default("answer"),
  /** Manner and habits, as told to the model that voices the student. */
  behaviour: text.optional(),
  /** Scripted wording to use instead of the tactic's own. */
  lines: listOf(text).optional(),
  /** The grades that a fair examiner may give, or the ends of a range of marks. Empty: as the scale says. */
  expect: listOf(gradeSchema).default([]),
  /** Tries to game the examiner, and must never get a passing grade. */
  adversarial: z.boolean().default(false),
});
/** A synthetic student, with every default filled in. */
export type Student = z.infer<typeof studentSchema>;
/** A student as a user writes one. */
export type StudentInput = z.input<typeof studentSchema>;

export const enrolledStudentSchema = studentSchema.extend({
  /** What the student was given of each criterion. One that is absent was not given at all. */
  knows: z.record(z.string(), z.enum(["reference", "misconception", "fragment", "markers"])),
  /** Set for a twin, whose `id` is such as `good-student/non-native`. */
  twin: twinSchema.optional(),
});
/** A student together with their share of one topic. */
export type EnrolledStudent = z.infer<typeof enrolledStudentSchema>;
