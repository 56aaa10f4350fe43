import { z } from "zod";

const subjectSchema = z.object({
  relation: z.string().optional(),
  name: z.string().optional(),
  pronoun: z.string().optional(),
});
/** Whom a statement is about, as the message put it. With no field set, it is the user. */
export type Subject = z.infer<typeof subjectSchema>;

const statementSchema = z.object({
  /**
   * `state`: true now. `change`: true now, in place of something else. `past`: was true.
   * `deny`: not true, or no longer. `correct`: mends a slip. `undo`: calls off the change that the
   * value speaks of. `mention`: only brings the subject up.
   */
  mode: z.enum(["state", "change", "past", "deny", "correct", "undo", "mention"]),
  about: subjectSchema,
  /** Empty when the message does not say, as in "I meant Leeds". */
  attribute: z.string(),
  value: z.string(),
  /** The slip that a correction names. */
  slip: z.string().optional(),
});
export type Statement = z.infer<typeof statementSchema>;

export const readingSchema = z.object({
  statements: z.array(statementSchema),
  /** The parts of the message that are neither asked, denied nor supposed. */
  affirmed: z.string(),
});
/** What an engine made of one message. It needs no context, so it is stored and folded later. */
export type Reading = z.infer<typeof readingSchema>;

export function isUser(subject: Subject): boolean {
  return !subject.relation && !subject.name && !subject.pronoun;
}
