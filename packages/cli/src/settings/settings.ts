import { InputError } from "@doubleblind/core";
import { type Config, loadConfig, loadPrices } from "@doubleblind/harness";
import { findConfig, loadEnv } from "@doubleblind/harness/internal";
import { z } from "zod";
import { flagOf } from "../command-line.js";
import { warn } from "../output/output.js";

const READ_AT_START =
  /^(?:NODE_(?:EXTRA_CA_CERTS|OPTIONS|USE_SYSTEM_CA|USE_ENV_PROXY)|SSL_CERT_(?:FILE|DIR))$/;

const text = z.string();
const on = z.boolean();
const numeric = z.string().trim().min(1, "a number").pipe(z.coerce.number<string>("a number"));
const whole = (min: number): z.ZodType<number, string> =>
  numeric.pipe(z.int(`a whole number from ${min}`).min(min, `a whole number from ${min}`));
const positive = numeric.pipe(z.number().positive("a number above 0"));

const flagsSchema = z
  .object({
    all: on,
    at: whole(0),
    baseUrl: text,
    by: text.trim().min(1, "a name"),
    cases: text,
    check: text,
    checks: text,
    concurrency: whole(1),
    config: text,
    culture: text,
    days: whole(1),
    describe: text,
    difficulty: text,
    directorBaseUrl: text,
    directorModel: text,
    dryRun: on,
    embeddingBaseUrl: text,
    embeddingModel: text,
    fallback: on,
    family: text,
    filler: text,
    format: text.array(),
    handout: z.union([text, on]),
    host: text,
    judgeBaseUrl: text,
    judgeModel: text,
    kind: text,
    label: text,
    lease: positive,
    log: text,
    maxCalls: whole(0),
    maxCost: positive,
    maxTokens: whole(1),
    messages: whole(1),
    model: text,
    nth: whole(1),
    offline: on,
    original: on,
    out: text.array(),
    personaBaseUrl: text,
    personaModel: text,
    port: whole(0).pipe(z.number().max(65535, "a port from 0 to 65535")),
    portions: whole(1),
    prices: text,
    prompts: on,
    queue: on,
    rateLimit: positive,
    reader: z.union([text, on]),
    reason: text,
    replay: text,
    review: on,
    rubric: text,
    sample: whole(0),
    save: on,
    scenario: text.array(),
    seed: whole(0),
    sessions: whole(1),
    shard: text.regex(/^\d+\/\d+$/, "a part and a count, such as 1/4").transform((shard) => {
      const [index, count] = shard.split("/");
      return { index: Number(index), count: Number(count) };
    }),
    status: z.enum(["pass", "fail"], "pass or fail"),
    store: text,
    subject: text,
    target: text,
    targetBaseUrl: text,
    targetModel: text,
    targetRateLimit: positive,
    targets: text.array(),
    theme: text,
    like: text,
    topicVersion: whole(1),
    timeout: positive,
    to: text,
    trials: whole(1),
    turn: whole(0),
    turns: whole(1),
    withdraw: on,
  })
  .partial();

/** What was typed on the command line. */
export type Flags = z.infer<typeof flagsSchema>;

/** The flags over the config file. */
export type Settings = Omit<Flags, "prices"> &
  Pick<Config, "scenarios" | "prices"> & {
    log: string;
    /** Where the config came from, for messages. */
    configFile: string | undefined;
    /** The flags alone, for where a default from the config file would be a surprise. */
    typed: Flags;
  };

function parseFlags(raw: Record<string, unknown>): Flags {
  const parsed = flagsSchema.safeParse(raw);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => {
    const name = String(path[0]);
    return `${flagOf(name)} takes ${message}, not "${raw[name]}".`;
  });
  throw new InputError(problems.join("\n"));
}

/** Checks the flags, and reads `.env` and the config file. */
export async function readSettings(raw: Record<string, unknown>): Promise<Settings> {
  const typed = parseFlags(raw);
  // Into the real environment, so that a target module sees it too. What is already set wins.
  for (const [name, value] of Object.entries(await loadEnv(process.cwd()))) {
    if (process.env[name] !== undefined) continue;
    process.env[name] = value;
    if (READ_AT_START.test(name))
      warn(`Node reads ${name} before it reads .env. Set it in the shell.`);
  }

  const configFile = typed.config ?? findConfig();
  const config = await loadConfig(configFile);
  const reports = typed.format || typed.out ? typed : config;
  return {
    ...config,
    // A flag that covers every role outranks the config file's choice for one.
    ...(typed.model && { directorModel: undefined, personaModel: undefined }),
    ...typed,
    format: reports.format,
    out: reports.out,
    log: typed.log ?? config.log ?? ".doubleblind/log.db",
    prices: typed.prices ? await loadPrices(typed.prices) : config.prices,
    configFile,
    typed,
  };
}
