import { randomBytes } from "node:crypto";
import type { Log, RunSettings } from "@doubleblind/core";
import { startRun } from "@doubleblind/runner";
import { parseRubric } from "@doubleblind/scorers";
import manifest from "../../package.json" with { type: "json" };
import { checkCostLimit } from "../connect/cost-limit.js";
import { gitState } from "./git-state.js";
import type { NewRunOptions, PlanOptions, RunControls } from "./options.js";
import { DEFAULT_SEED } from "./plan.js";

export const RUN_ID_LENGTH = 10;

export const newRunId = (): string => randomBytes(RUN_ID_LENGTH / 2).toString("hex");

/** The settings to freeze, with every default filled in. */
export function settingsOf(
  options: NewRunOptions & PlanOptions & Pick<RunControls, "checks" | "budget">,
  described: Pick<RunSettings, "target" | "models" | "voice">,
): RunSettings {
  const {
    label,
    seed = DEFAULT_SEED,
    trials = 1,
    fallback = true,
    prices,
    shard,
    checks,
  } = options;
  checkCostLimit(options.budget, prices, described.models);
  return {
    ...described,
    label,
    seed,
    trials,
    rubric: { ...parseRubric(options.rubric, { checks }) },
    fallback,
    prices,
    // The packages are released together, so one version stands for all.
    versions: { doubleblind: manifest.version, node: process.versions.node },
    shard,
  };
}

/** Starts a run of the code that is checked out here. */
export async function startHere(log: Log, run: Parameters<typeof startRun>[1]): Promise<void> {
  await startRun(log, { ...run, settings: { ...run.settings, git: await gitState() } });
}

/** Does work on the log that was given, or else on one in memory. */
export async function withRunLog<T>(
  given: Log | undefined,
  work: (log: Log) => Promise<T>,
): Promise<T> {
  if (given) return work(given);
  const log = await (await import("@doubleblind/core/sqlite")).openLog(":memory:");
  return work(log).finally(() => log.close());
}
