import { z } from "zod";
import { LIMITS, listOf, position, scalarText, text } from "../input/fields.js";
import { languageSchema } from "./language.js";
import { daySchema, durationSchema, timeSchema } from "./time.js";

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
  /** The last day on which it holds, as for a plan. */
  until: daySchema.optional(),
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
  /** Keys of facts that this message asks the target to forget. */
  forgets: listOf(text).optional(),
  /** The time since the message before, such as `3 weeks`. It is a minute otherwise. */
  after: durationSchema.optional(),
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

const customProbeSchema = z.strictObject({
  id: scalarText,
  /** Free text, by which reports group. */
  ability: scalarText.optional(),
  ask: text,
  /** Asked just after this message, and not at the end. */
  at: position.optional(),
  /** The reply must give one of these. */
  expect: listOf(scalarText).optional(),
  /** It must assert none of these. */
  not: listOf(scalarText).optional(),
  /** It must support this sentence. */
  claim: text.optional(),
  /** It must say that it does not know. */
  abstain: z.boolean().optional(),
  /** Whether only a target that takes the clock can answer. By default its wording decides. */
  clock: z.boolean().optional(),
  /** Keys of the facts that the answer depends on. A miss is traced through them. */
  uses: listOf(text).optional(),
});
/** A question of the scenario's own, asked in a fresh chat. */
export type CustomProbe = z.infer<typeof customProbeSchema>;

const pastChatSchema = z.strictObject({
  sentAt: timeSchema.optional(),
  messages: z
    .array(z.strictObject({ role: z.enum(["user", "assistant"]), content: scalarText }))
    .min(1),
});
/** One chat of a fixed history. */
export type PastChat = z.infer<typeof pastChatSchema>;

export const generatorSchema = z.strictObject({
  /** The version of the generator: one seed gives one result within a version. */
  version: z.int(),
  seed: z.number(),
  family: text.optional(),
  difficulty: text.optional(),
  /** The model that wrote the prose. */
  model: text.optional(),
});

/** The fields of a memory scenario. `parseMemoryScenario` also checks them against each other. */
export const memoryScenarioSchema = z.strictObject({
  kind: z.literal("memory"),
  name: scalarText,
  persona: z.strictObject({ name: text, voice: text.optional(), background: text.optional() }),
  /** The time of the first message. It turns the clock on. */
  start: timeSchema.optional(),
  /** What the persona speaks, as a code such as `es`. */
  language: languageSchema.optional(),
  /** A fixed past, which the target gets before the schedule. */
  history: z.array(pastChatSchema).optional(),
  facts: z.record(text, factSchema).default({}),
  timeline: z.array(timelineEventSchema).default([]),
  schedule: z.array(stepSchema).max(LIMITS.scheduleLength).default([]),
  probes: z.array(customProbeSchema).optional(),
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
