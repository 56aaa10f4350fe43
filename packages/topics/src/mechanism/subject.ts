import { z } from "zod";

/** The largest system has this many quantities. */
const MOST_QUANTITIES = 11;

const phrase = z.string().trim().min(1);
const phrases = z.array(phrase).min(1);
const naming = z.array(phrase.includes("NAME", "must hold NAME, for the invented word")).min(1);

export const subjectSchema = z.strictObject({
  /** Recorded as the topic's `generator.family`. */
  name: phrase,
  /** `NAME` stands for an invented word: "The NAME Procedure". */
  titles: naming,
  /** How the handout may open. `NAME` is the title's word, and `{a|b}` is a choice of wording. */
  openings: phrases,
  /** Who works with the system: "a technician". */
  people: phrases,
  /** The kinds of part that carry an effect: "valve". */
  parts: phrases,
  /** What a part that carries nothing has done: "jammed". */
  failures: phrases,
  /** When an exception holds: "during a NAME run". */
  conditions: naming,
  /** A noun, its unit in the singular (an "s" makes the plural), and what it measures. */
  measures: z
    .array(z.tuple([phrase, phrase, phrase]))
    .min(MOST_QUANTITIES)
    // A question may call a quantity by its noun alone.
    .refine(
      (all) => new Set(all.map(([noun]) => noun)).size === all.length,
      "must each have a different noun",
    ),
});

/** The words in which a generated system is told. They decide none of its answers. */
export type Subject = z.infer<typeof subjectSchema>;
