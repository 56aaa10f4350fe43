import type { Log, Prices, Run, Stop } from "@doubleblind/core";
import type { Budget, DriveRunOptions, Progress } from "@doubleblind/runner";
import type { Check, RubricInput } from "@doubleblind/scorers";
import type { ReconnectOptions } from "../connect/connect.js";
import type { ModelChoices } from "../connect/models.js";
import type { TargetOptions } from "../connect/target.js";

/** Drives a run's conversations. The default does so in this process. */
export type Driver = (run: Run, options: DriveRunOptions) => Promise<Stop>;

/** What every way of driving conversations takes. */
export interface RunControls {
  log: Log;
  /** Conversations at a time. Defaults to 4. */
  concurrency?: number;
  budget?: Budget;
  /** Custom checks. They are code, so the log never holds them. */
  checks?: readonly Check[];
  /** Stops the run so that it can be resumed. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
  /** Told of things that do not stop the run, such as a judge that did not answer. */
  onWarning?: (message: string) => void;
  driver?: Driver;
}

/** What a new run freezes. */
export interface NewRunOptions {
  /** A name to find the run by. */
  label?: string;
  /** What differs from the default rubric. */
  rubric?: RubricInput;
  /** If false, a conversation whose drafts all fail is `invalid`. Defaults to true. */
  fallback?: boolean;
  prices?: Prices;
}

/** How scenarios become conversations. */
export interface PlanOptions {
  /** Independent repeats of each scenario. Defaults to 1. */
  trials?: number;
  /** Defaults to 1. */
  seed?: number;
  /** Runs only every `count`th conversation, starting with the `index`th. */
  shard?: { index: number; count: number };
}

/** How to run scenarios. Only `target` is required. */
export interface RunOptions
  extends TargetOptions,
    ModelChoices,
    NewRunOptions,
    PlanOptions,
    Omit<RunControls, "log"> {
  /** Defaults to a log in memory, which is gone once the result is returned. */
  log?: Log;
}

/** Whatever is not given is as in the run that is forked or replayed. */
export interface ReplayOptions extends RunControls, ReconnectOptions, NewRunOptions {}
