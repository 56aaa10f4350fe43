import { z } from "zod";
import { LIMITS, listOf, position, scalarText, text } from "../input/fields.js";
import { argumentsSchema, callPatternSchema, orName } from "./calls.js";

const fullDetailSchema = z.strictObject({
  value: scalarText,
  /** The scripted wording. */
  say: text.optional(),
  /** Other names that it may be asked for by, beside its key. */
  called: listOf(text).optional(),
});
/** Something that the user knows, and gives only when asked for. */
export type Detail = z.infer<typeof fullDetailSchema>;

const detailsSchema = z
  .record(text, z.union([scalarText.transform((value): Detail => ({ value })), fullDetailSchema]))
  .default({});

const eventSchema = z.strictObject({
  id: scalarText,
  /** Fires just before this message. */
  at: position,
  /** What the user learns. */
  news: text,
  /** The scripted wording. */
  say: text.optional(),
  /** What the user wants from now on. */
  goal: text.optional(),
  /** Details that are new, or that take another value. */
  knows: detailsSchema,
});
/** Something that the user learns during a task. */
export type TaskEvent = z.infer<typeof eventSchema>;

const toolSchema = z.strictObject({
  name: text.regex(/^[\w-]{1,64}$/, 'must be at most 64 letters, digits, "_" or "-"'),
  description: text.optional(),
  /** A JSON Schema of its arguments. */
  parameters: argumentsSchema.optional(),
  /** The first whose arguments fit a call gives its result. */
  cases: z.array(z.strictObject({ arguments: argumentsSchema, result: z.json() })).default([]),
  /** The result of any other call. */
  result: z.json().optional(),
});
/** A tool that the harness plays. */
export type CannedTool = z.infer<typeof toolSchema>;

const timedPatternSchema = callPatternSchema.extend({
  /** The id of an event. Calls from before it are left out. */
  after: scalarText.optional(),
});

const expectSchema = z.strictObject({
  /** Calls that must be made, in this order. `times` is exactly how often. */
  calls: listOf(orName(timedPatternSchema.extend({ times: position.optional() }))).default([]),
  anyOrder: z.boolean().optional(),
  /** Calls that must not be made. */
  never: listOf(orName(timedPatternSchema)).default([]),
  /** What the replies must convey, each in one plain sentence. */
  claims: listOf(text).default([]),
});

export const taskScenarioSchema = z.strictObject({
  kind: z.literal("task"),
  name: scalarText,
  persona: z.strictObject({ name: text, voice: text.optional(), background: text.optional() }),
  /** What the user wants. */
  goal: text,
  /** The scripted opening. */
  say: text.optional(),
  knows: detailsSchema,
  timeline: z.array(eventSchema).default([]),
  /** The most messages that the user sends. */
  turns: position.max(LIMITS.assessmentTurns).default(8),
  tools: z.array(toolSchema).default([]),
  /** What the target must do. The user never sees it. */
  expect: expectSchema.prefault({}),
});
/** A task test, with every default filled in. */
export type TaskScenario = z.infer<typeof taskScenarioSchema>;
/** A task test as a user writes it. */
export type TaskScenarioInput = z.input<typeof taskScenarioSchema>;
