import { refuseUnknownOptions } from "@doubleblind/core";
import type { Budget } from "@doubleblind/runner";
import type { ModelRole } from "./connect/models.js";
import type { ForkOptions, ReplayOptions } from "./runs/fork.js";
import type { RunOptions } from "./runs/run-scenario.js";
import type { RescoreOptions } from "./scoring/rescore.js";

/** Every key of a type, so that the compiler keeps each list whole. */
type Names<T> = Record<keyof T, true>;

const BUDGET: Names<Budget> = { maxCalls: true, maxTokens: true, maxCost: true };
const ROLES: Record<ModelRole, true> = {
  director: true,
  persona: true,
  judge: true,
  target: true,
  embedding: true,
};
const RUN: Names<RunOptions> = {
  target: true,
  companionPath: true,
  log: true,
  label: true,
  trials: true,
  seed: true,
  shard: true,
  rubric: true,
  checks: true,
  model: true,
  models: true,
  reader: true,
  onDownload: true,
  fallback: true,
  prices: true,
  budget: true,
  concurrency: true,
  timeoutMs: true,
  rateLimit: true,
  targetRateLimit: true,
  limiterFor: true,
  env: true,
  signal: true,
  driver: true,
  onProgress: true,
  onWarning: true,
};
const AGAIN: Names<ReplayOptions> = { ...RUN, baseUrl: true, configured: true };

/** A run's own options are let through everywhere, so that one object can serve every later call. */
const OPTIONS = {
  run: RUN,
  resume: AGAIN,
  replay: AGAIN,
  fork: { ...AGAIN, at: true, seed: true } satisfies Names<ForkOptions>,
  rescore: { ...RUN, judge: true, offline: true } satisfies Names<RescoreOptions>,
};

export function checkOptionNames(
  of: keyof typeof OPTIONS,
  options: Pick<RunOptions, "budget" | "models">,
): void {
  refuseUnknownOptions(options, Object.keys(OPTIONS[of]));
  refuseUnknownOptions(options.budget, Object.keys(BUDGET), "budget.");
  refuseUnknownOptions(options.models, Object.keys(ROLES), "models.");
}
