import { z } from "zod";
import { scalarText } from "../input/fields.js";
import { repeats } from "../input/problems.js";
import type { AnyGrade, Grade } from "./grade.js";

export const DEFAULT_SCALE: readonly Grade[] = ["E", "S", "N", "U"];

const folded = (grade: AnyGrade): string => String(grade).trim().normalize("NFC").toLowerCase();

const gradesSchema = z
  .array(scalarText)
  .min(2, "must name at least two grades, best first")
  .superRefine((grades, context) => {
    const named = grades.map((grade, at) => ({ name: folded(grade), path: [at] }));
    for (const { path, message } of repeats(named)) {
      context.addIssue({ code: "custom", path: [...path], message });
    }
  });

const marksSchema = z
  .strictObject({
    min: z.number(),
    max: z.number(),
    /** How far a fair mark may be from the deserved one. By default, 15% of the range. */
    tolerance: z.number().positive().optional(),
  })
  .refine(({ min, max }) => max > min, { path: ["max"], error: "must be above min" });

export const scaleSchema = z.union([gradesSchema, marksSchema]);
/** What an examiner grades on: its grades, best first, or a range of marks. */
export type Scale = z.infer<typeof scaleSchema>;

/** The lowest mark that earns each grade. A mark below them all earns the last grade. */
const cutoffsSchema = z.record(z.string(), z.number());

/** The fields with which a scenario, or a rubric, says how to read grades. */
export const gradingFields = {
  /** The examiner's grades, best first, or its range of marks. By default E, S, N and U. */
  scale: scaleSchema.optional(),
  /** For an examiner that answers with marks: the lowest that earns each grade of the scale. */
  cutoffs: cutoffsSchema.optional(),
};

/** How grades are read. */
export interface Grading {
  scale?: Scale;
  cutoffs?: z.infer<typeof cutoffsSchema>;
}

export const scaleText = (scale: Scale = [...DEFAULT_SCALE]): string =>
  Array.isArray(scale) ? scale.join(", ") : `${scale.min} to ${scale.max}`;

/** The number in `87`, `"87"` or `"87,5"`. Out of 100, `"87%"` and `"87/100"` say the same. */
function markIn(given: AnyGrade, outOf?: number): number | undefined {
  if (typeof given === "number") return given;
  const [, mark, percent, of] =
    /^(-?\d+(?:\.\d+|,\d\d?)?) ?(?:(%)|(?:\/|out of) ?(\d+))?$/.exec(folded(given)) ?? [];
  const stated = percent ? 100 : of && Number(of);
  if (mark === undefined || (stated && outOf !== undefined && stated !== outOf)) return undefined;
  return Number(mark.replace(",", "."));
}

/** A grade as the scale spells it. One that is not on the scale is never guessed at. */
export function onScale(
  given: AnyGrade,
  { scale = [...DEFAULT_SCALE], cutoffs }: Grading,
): AnyGrade | undefined {
  if (!Array.isArray(scale)) {
    const mark = markIn(given, scale.max);
    return mark !== undefined && mark >= scale.min && mark <= scale.max ? mark : undefined;
  }
  const mark = cutoffs && markIn(given);
  if (mark === undefined) return scale.find((grade) => folded(grade) === folded(given));
  const earned = Object.entries(cutoffs ?? {}).filter(([, least]) => mark >= least);
  return scale.find((grade) => earned.some(([to]) => folded(to) === folded(grade))) ?? scale.at(-1);
}
