import { InputError, type Log } from "@doubleblind/core";
import {
  type Endpoint,
  loadChecks,
  loadRubric,
  type ModelChoices,
  type ModelRole,
  type RescoreOptions,
  type RunControls,
} from "@doubleblind/harness";
import { showDownload } from "../download.js";
import { cacheFolderOf } from "../open-log.js";
import { warn } from "../output/output.js";
import type { Flags, Settings } from "./settings.js";

// From flags to the harness's options.

type ModelFlags = Omit<Flags, "prices">;

/** A role with an endpoint of its own can have a key of its own too. */
export function endpointOf(
  flags: ModelFlags,
  role: ModelRole,
  name = flags[`${role}Model`],
): Endpoint | undefined {
  if (name === undefined) return undefined;
  return {
    name,
    baseUrl: flags[`${role}BaseUrl`] ?? flags.baseUrl,
    apiKey: process.env[`DOUBLEBLIND_${role.toUpperCase()}_API_KEY`] || undefined,
  };
}

export function pacingOf({ timeout, rateLimit, targetRateLimit }: ModelFlags): ModelChoices {
  // A longer timer would fire at once.
  const timeoutMs = timeout && Math.min(Math.ceil(timeout * 1000), 2 ** 31 - 1);
  return { timeoutMs, rateLimit, targetRateLimit };
}

export function modelsOf(flags: ModelFlags): NonNullable<ModelChoices["models"]> {
  return {
    director: endpointOf(flags, "director", flags.directorModel ?? flags.model),
    persona: endpointOf(flags, "persona", flags.personaModel ?? flags.model),
    judge: endpointOf(flags, "judge"),
    target: endpointOf(flags, "target"),
    embedding: endpointOf(flags, "embedding"),
  };
}

/** For going on from a logged run. The config file may have changed since, so it only fills gaps. */
export function baseUrlOf(
  settings: Settings,
): (role: ModelRole, logged?: string) => string | undefined {
  const within = (flags: ModelFlags, role: ModelRole): string | undefined =>
    flags[`${role}BaseUrl`] ?? flags.baseUrl;
  return (role, logged) => within(settings.typed, role) ?? logged ?? within(settings, role);
}

export function budgetOf({ maxCalls, maxTokens, maxCost }: Settings): RunControls["budget"] {
  const budget = { maxCalls, maxTokens, maxCost };
  return Object.values(budget).some((limit) => limit !== undefined) ? budget : undefined;
}

/** The custom checks, and the rubric in a file, which may name them. */
export async function scoringOf(
  settings: Settings,
  rubricFile: string | undefined,
): Promise<Pick<RescoreOptions, "checks" | "rubric">> {
  const checks = settings.checks ? await loadChecks(settings.checks) : undefined;
  return { checks, rubric: rubricFile ? await loadRubric(rubricFile, { checks }) : undefined };
}

export async function rescoreOptionsOf(
  log: Log,
  settings: Settings,
  rubricFile: string | undefined,
): Promise<RescoreOptions> {
  return {
    log,
    ...(await scoringOf(settings, rubricFile)),
    ...pacingOf(settings),
    judge: endpointOf(settings, "judge", settings.judgeModel ?? settings.typed.model),
    offline: settings.offline,
    original: settings.original,
    cacheFolder: cacheFolderOf(settings.log),
    reader: settings.reader,
    onDownload: showDownload(),
    concurrency: settings.concurrency,
    budget: budgetOf(settings),
    onWarning: warn,
  };
}

/** For commands that show a run as it was scored, unless a flag says otherwise. */
export const asLoggedOptionsOf = async (log: Log, settings: Settings): Promise<RescoreOptions> => ({
  ...(await rescoreOptionsOf(log, settings, settings.typed.rubric)),
  reader: settings.typed.reader,
  offline: true,
});

/** Scoring writes to the log only to be saved, or to keep what a reader or a judge says. */
export const accessFor = ({
  judgeModel,
  model,
  offline,
  reader,
  save,
}: ModelFlags): "read" | "write" =>
  save || reader || ((judgeModel ?? model) && !offline) ? "write" : "read";

/** For commands that print either text for people or JSON. */
export function wantsJson({ typed: { format = [] } }: Settings): boolean {
  const other = format.find((name) => name !== "json" && name !== "terminal");
  if (other) throw new InputError(`This command prints "terminal" or "json", not "${other}".`);
  return format.includes("json");
}

/** `--model` judges too, but only for a rubric that asks for a judge. */
export function judgeModelOf(
  settings: Settings,
  rubric: RescoreOptions["rubric"],
): string | undefined {
  const asks =
    Object.keys(rubric?.judges ?? {}).length > 0 ||
    [rubric, ...Object.values(rubric?.checks ?? {})].some(
      (one) => one?.secondOpinion === true || one?.secondOpinion === "always",
    );
  return settings.judgeModel ?? (asks ? settings.model : undefined);
}
