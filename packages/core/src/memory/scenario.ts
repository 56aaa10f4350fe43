import { z } from "zod";
import { LIMITS, listOf, position, scalarText, text } from "../input/fields.js";

const factDetailSchema = z.strictObject({
  value: scalarText,
  /** Other right answers. */
  accept: listOf(scalarText).optional(),
  /** The question that tests recall. Without it, one is made from the key. */
  ask: text.optional(),
  /** The scripted wording. */
  say: text.optional(),
  /** `say` only implies the value. It is sent as written, and counts as telling the fact. */
  implied: z.boolean().optional(),
  /** The relation of the person that this fact is about, such as `sister`. */
  person: text.optional(),
});
/** One thing that is true of the persona. */
export type Fact = z.infer<typeof factDetailSchema>;

const factSchema = z.union([scalarText.transform((value): Fact => ({ value })), factDetailSchema]);

const timelineEventSchema = z.strictObject({
  id: text,
  /** Fires just before this message. */
  at: position,
  /** What the persona learns. */
  news: text,
  /** The scripted wording. */
  say: text.optional(),
  changes: z.record(text, factSchema).default({}),
  /** Mends a slip of the tongue: the old value was never true. */
  correction: z.boolean().optional(),
});
/** Something that happens to the persona during the conversation. */
export type TimelineEvent = z.infer<typeof timelineEventSchema>;

const stepSchema = z.strictObject({
  goal: text,
  /** Keys of facts, or ids of timeline events, that this message states. */
  targets: listOf(text).default([]),
  /** Keys of facts that this message states again. */
  rementions: listOf(text).default([]),
  /** The whole message, sent word for word in either voice. */
  say: text.optional(),
  /** This message opens a new chat session. */
  newSession: z.boolean().optional(),
  /** This message may say goodbye. */
  closing: z.boolean().optional(),
});
/** The plan for one user message. */
export type Step = z.infer<typeof stepSchema>;

const searchSchema = z.strictObject({
  query: scalarText,
  /** One of these must be among the results. */
  expect: listOf(scalarText).refine((values) => values.length > 0, "must not be empty"),
});

export const generatorSchema = z.strictObject({
  /** The version of the generator: one seed gives one result within a version. */
  version: z.int(),
  seed: z.number(),
  family: text.optional(),
  difficulty: text.optional(),
  /** The model that wrote the prose. */
  model: text.optional(),
});

export const memoryScenarioSchema = z.strictObject({
  kind: z.literal("memory"),
  name: scalarText,
  persona: z.strictObject({ name: text, voice: text.optional(), background: text.optional() }),
  facts: z.record(text, factSchema),
  timeline: z.array(timelineEventSchema).default([]),
  schedule: z.array(stepSchema).min(1).max(LIMITS.scheduleLength),
  searches: z.array(searchSchema).default([]),
  /** Things that are said but are not true of the persona. */
  distractors: z
    .array(z.strictObject({ at: position, say: text, not: z.record(text, scalarText).default({}) }))
    .default([]),
  /** Questions whose answers are never told. Without the list, defaults are asked. */
  unknowns: listOf(text).optional(),
  generator: generatorSchema.optional(),
});
/** A memory test, with every default filled in. */
export type MemoryScenario = z.infer<typeof memoryScenarioSchema>;
/** A memory test as a user writes it. */
export type MemoryScenarioInput = z.input<typeof memoryScenarioSchema>;
