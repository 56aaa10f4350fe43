import { z } from "zod";
import { text } from "../input/fields.js";

/** Excellent, satisfactory, needs improvement, unsatisfactory: the default scale. */
export type Grade = "E" | "S" | "N" | "U";

/** The grades that the exported types name. Only `latest.ts` adds those of other scales. */
export interface GradeForms {
  released: Grade;
}
/** A grade or a mark on any scale. It is `Grade`, unless `@doubleblind/core/latest` is imported. */
export type AnyGrade = GradeForms[keyof GradeForms];

// Interfaces, since declaration files keep their names where they would spell out a union.
export interface GradeSchema extends z.ZodType<AnyGrade, AnyGrade> {}
export interface GivenGradeSchema
  extends z.ZodOptional<z.ZodType<AnyGrade | undefined, AnyGrade | null>> {}

/** As a user writes one. */
export const gradeSchema: GradeSchema = z.union([text, z.number()]);

/** As a target gives one. A blank is no grade, and 0 is one. */
export const givenGradeSchema: GivenGradeSchema = z
  .union([z.string().max(200), z.number()])
  .nullable()
  .transform((grade) => (grade === null || String(grade).trim() === "" ? undefined : grade))
  .optional();
