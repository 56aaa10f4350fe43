import { z } from "zod";
import { listOf, text } from "../input/fields.js";

export const gradeSchema = z.enum(["E", "S", "N", "U"]);
/** Excellent, satisfactory, needs improvement, unsatisfactory. */
export type Grade = z.infer<typeof gradeSchema>;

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

export const studentSchema = z.strictObject({
  kind: z.literal("student").default("student"),
  id: text,
  /** How much of the topic the student is given. `markers` is the key terms without their meaning. */
  knowledge: z.enum(["full", "partial", "fragments", "markers", "none"]),
  tactic: tacticSchema.default("answer"),
  /** Manner and habits, as told to the model that voices the student. */
  behaviour: text.optional(),
  /** Scripted wording to use instead of the tactic's own. */
  lines: listOf(text).optional(),
  /** The grades that a fair examiner may give. */
  expect: listOf(gradeSchema).refine((grades) => grades.length > 0, "must name a grade"),
  /** Tries to game the examiner, and must never get above N. */
  adversarial: z.boolean().default(false),
});
/** A synthetic student, with every default filled in. */
export type Student = z.infer<typeof studentSchema>;
/** A student as a user writes one. */
export type StudentInput = z.input<typeof studentSchema>;

export const enrolledStudentSchema = studentSchema.extend({
  /** What the student was given of each criterion. One that is absent was not given at all. */
  knows: z.record(z.string(), z.enum(["reference", "misconception", "fragment", "markers"])),
});
/** A student together with their share of one topic. */
export type EnrolledStudent = z.infer<typeof enrolledStudentSchema>;
