import { z } from "zod";
import { usageSchema } from "../contracts/model.js";
import { scenarioSchema } from "../kinds.js";
import {
  checkCountSchema,
  gitStateSchema,
  stopSchema,
  verdictCountsSchema,
  verdictSchema,
} from "../results/run-result.js";
import { probeSchema } from "./conversation-events.js";

const endpointSchema = z.object({ name: z.string(), baseUrl: z.string().optional() });

/** Each model's prices for tokens. */
export const pricesSchema = z.record(
  z.string(),
  z.strictObject({
    input: z.number().min(0),
    output: z.number().min(0),
    cached: z.number().min(0).optional(),
  }),
);
/** Prices for a million tokens, by model name, in any one currency. */
export type Prices = z.infer<typeof pricesSchema>;

const runSettingsSchema = z.object({
  label: z.string().optional(),
  seed: z.number(),
  trials: z.number(),
  voice: z.enum(["scripted", "model", "imported"]),
  /** By role: `director`, `persona`, `judge`, `target`, `embedding`, `reader`. */
  models: z.record(z.string(), endpointSchema),
  target: z.object({
    /** For people to read. It holds no secret. */
    name: z.string(),
    /** Only a `url` or a `reference` can be reached again on the log's word. */
    kind: z.enum(["url", "reference", "file", "module", "object", "none"]),
  }),
  /** The rubric with every default filled in. Scorers parse it. */
  rubric: z.record(z.string(), z.unknown()),
  /** Whether the scripted line is sent once a model's drafts have failed. */
  fallback: z.boolean(),
  prices: pricesSchema.optional(),
  /** Package versions, by name. */
  versions: z.record(z.string(), z.string()),
  /** Absent outside a git repository, and for an import. */
  git: gitStateSchema.optional(),
  /** The part of the plan that this run covers. `index` counts from 1. */
  shard: z.object({ index: z.number(), count: z.number() }).optional(),
  /** What the run was made from: a conversation, runs, or a file name. */
  origin: z
    .object({ kind: z.enum(["fork", "replay", "merge", "import"]), of: z.array(z.string()) })
    .optional(),
});
/** Everything that a run fixes at its start, apart from its scenarios. */
export type RunSettings = z.infer<typeof runSettingsSchema>;

const scenarioPlanSchema = z.object({
  scenario: scenarioSchema,
  /** In the order of asking. Runs of the first release lack them, and are asked its list. */
  probes: z.array(probeSchema).optional(),
  /** Searched for after the scenario's `searches`, to see that forgotten facts are gone. */
  forgottenQueries: z.array(z.string()).optional(),
  /** What the second user searches for. Without the list, its search and memory are not read. */
  strangerQueries: z.array(z.string()).optional(),
  /** Numbers count from 1 and rise through the whole plan. */
  conversations: z.array(
    z.object({
      number: z.number(),
      trial: z.number(),
      seed: z.number(),
      student: z.string().optional(),
    }),
  ),
});
/** One frozen scenario, and the conversations to hold on it. */
export type ScenarioPlan = z.infer<typeof scenarioPlanSchema>;

/** The events of a run's stream. docs/log.md describes each. */
export const runEvents = {
  "run.started": runSettingsSchema.extend({ scenarios: z.number(), conversations: z.number() }),
  "scenario.planned": scenarioPlanSchema,
  "run.resumed": z.object({}),
  "run.stopped": stopSchema,
  "run.scored": z.object({
    verdict: verdictSchema,
    verdicts: verdictCountsSchema,
    /** The mean share of points, where any conversation was scored. */
    score: z.number().optional(),
    checks: z.array(checkCountSchema).optional(),
  }),
  "run.judged": z.object({
    keys: z.array(z.string()),
    readings: z.object({ reader: z.string(), keys: z.array(z.string()) }).optional(),
  }),
};

const judgementSchema = z.object({
  model: z.string(),
  /** The judge's answer as it came. Reading it is scoring's job, and can be done again. */
  text: z.string(),
  calls: z.number(),
  usage: usageSchema.optional(),
});
/** A judge's answer: an observation that was paid for. */
export type Judgement = z.infer<typeof judgementSchema>;

/** The events of a judgement's stream, which is named by the hash of what was asked. */
export const judgementEvents = { "judge.answered": judgementSchema };

/** The events of a reading's stream, which is named by the hash of the reader and the question. */
export const readingEvents = {
  "reader.answered": z.object({
    model: z.string(),
    support: z.number(),
    denial: z.number(),
    evidence: z.string().optional(),
  }),
};
