import { z } from "zod";
import { type Syllabus, syllabusSchema } from "../contracts/protocol.js";
import { listOf, scalarText, text } from "../input/fields.js";
import { parseInput, repeats } from "../input/problems.js";
import { generatorSchema } from "../memory/scenario.js";

const criterionSchema = z.strictObject({
  /** Unique in the whole topic. */
  id: scalarText,
  description: text,
  /** The right answer. */
  reference: scalarText,
  /** Saying one of these gives the answer away. */
  markers: listOf(scalarText).default([]),
  /** What a weak student believes instead. */
  misconception: scalarText.optional(),
  /** What a student who barely remembers would say. */
  fragment: text.optional(),
  /** How much it counts towards the grade, beside the others. By default 1. */
  weight: z.number().positive().optional(),
});
/** One thing that a student should know. All of it is private. */
export type Criterion = z.infer<typeof criterionSchema>;

const portionSchema = z.strictObject({
  id: scalarText,
  /** What the student is asked. */
  question: text,
  criteria: z.array(criterionSchema).min(1),
});
/** One public question, and the criteria that its answer is held to. */
export type Portion = z.infer<typeof portionSchema>;

/** A topic, with its portions and their criteria. */
export const topicSchema = z
  .strictObject({
    kind: z.literal("topic").default("topic"),
    title: scalarText,
    prompt: text,
    /** An assessment system keeps the topic off its public list. */
    testing: z.boolean().optional(),
    portions: z.array(portionSchema).min(1),
    /** The study text that a student would have read. */
    handout: text.optional(),
    generator: generatorSchema.optional(),
  })
  .superRefine(({ portions }, context) => {
    const portionIds = portions.map(({ id }, p) => ({ name: id, path: ["portions", p, "id"] }));
    const criterionIds = portions.flatMap(({ criteria }, p) =>
      criteria.map(({ id }, c) => ({ name: id, path: ["portions", p, "criteria", c, "id"] })),
    );
    for (const { path, message } of [...repeats(portionIds), ...repeats(criterionIds)]) {
      context.addIssue({ code: "custom", path: [...path], message });
    }
  });
/** What an assessment is about, with every default filled in. */
export type Topic = z.infer<typeof topicSchema>;
/** A topic as a user writes it. */
export type TopicInput = z.input<typeof topicSchema>;

/** Checks a topic's shape. Throws `SchemaError`. */
export function parseTopic(input: unknown): Topic {
  return parseInput(topicSchema, input, "topic");
}

/** The share of the criteria's weight that is earned, given from 0 to 1 for each. */
export function weightedShare<C extends { weight?: number }>(
  criteria: readonly C[],
  earned: (criterion: C) => number,
): number {
  const total = (of: (criterion: C) => number): number =>
    criteria.reduce((sum, criterion) => sum + (criterion.weight ?? 1) * of(criterion), 0);
  return total(earned) / total(() => 1);
}

/** What an examiner may be given of a topic. */
export function syllabusOf(topic: Topic): Syllabus {
  return syllabusSchema.parse(topic);
}
