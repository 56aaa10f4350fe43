import { refuseUnknownOptions } from "@doubleblind/core/internal";
import type { Budget } from "@doubleblind/runner";
import type { ModelRole } from "./connect/models.js";
import type { ReplayOptions, RunOptions } from "./runs/options.js";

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

/** A run's own options are let through everywhere, so that one object can serve every later call. */
export const RUN_OPTIONS: Names<RunOptions> = {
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
export const REPLAY_OPTIONS: Names<ReplayOptions> = {
  ...RUN_OPTIONS,
  baseUrl: true,
  configured: true,
};

export function checkOptionNames<Options extends Pick<RunOptions, "budget" | "models">>(
  options: Options,
  known: Names<Options>,
): void {
  refuseUnknownOptions(options, Object.keys(known));
  refuseUnknownOptions(options.budget, Object.keys(BUDGET), "budget.");
  refuseUnknownOptions(options.models, Object.keys(ROLES), "models.");
}
