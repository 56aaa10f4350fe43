import { pricesSchema } from "@doubleblind/core";
import { z } from "zod";

const text = z.string().trim().min(1, "must not be empty");
const count = z.int().min(1);
const amount = z.number().positive();
const url = text.regex(/^https?:\/\/\S+$/i, "must start with http:// or https://");

const listOf = <T extends z.ZodType>(item: T): z.ZodType<z.output<T>[]> =>
  z.preprocess((input) => (Array.isArray(input) ? input : [input]), z.array(item));

export const configSchema = z
  .strictObject({
    kind: z.literal("config"),
    /** Scenario files or folders. */
    scenarios: listOf(text),
    /** A URL, a target file, a module, or a reference system such as `companion`. */
    target: text,
    /** The log's file, or a database's URL. */
    log: text,
    /** A rubric file. */
    rubric: text,
    /** A module of custom checks. */
    checks: text,
    /** Prices for a million tokens by model name, or a file of them. */
    prices: z.union([text, pricesSchema]),
    /** Voices every simulated role. The next three set one each. */
    model: text,
    directorModel: text,
    personaModel: text,
    judgeModel: text,
    /** True for the default reader, or a name on the hub, or a folder. */
    reader: z.union([z.boolean(), text]),
    /** A reference system's model engine, and its embeddings. */
    targetModel: text,
    embeddingModel: text,
    /** The endpoint of every model. The next five set one each. */
    baseUrl: url,
    directorBaseUrl: url,
    personaBaseUrl: url,
    judgeBaseUrl: url,
    targetBaseUrl: url,
    embeddingBaseUrl: url,
    /** Conversations for each scenario and student. */
    trials: count,
    seed: z.int().min(0),
    /** Conversations under way at once. */
    concurrency: count,
    /** Whether the scripted line is sent when a model's drafts all fail. */
    fallback: z.boolean(),
    /** Seconds for one call. */
    timeout: amount,
    /** Requests a minute, to a model's endpoint and to the target. */
    rateLimit: amount,
    targetRateLimit: amount,
    /** Budgets that stop a run, which can then be resumed. */
    maxCalls: z.int().min(0),
    maxTokens: count,
    maxCost: amount,
    /** Reports to make, and the files to write them to. */
    format: listOf(z.enum(["terminal", "json", "junit", "markdown", "csv", "html"])),
    out: listOf(text),
  })
  .partial();
