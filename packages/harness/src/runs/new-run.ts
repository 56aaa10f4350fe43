import { randomBytes } from "node:crypto";
import type { RunSettings } from "@doubleblind/core";
import { parseRubric } from "@doubleblind/scorers";
import manifest from "../../package.json" with { type: "json" };
import { checkCostLimit } from "../connect/cost-limit.js";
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
