import { InputError, type RunResult, type VariantComparison } from "@doubleblind/core";
import { compareVariantResults } from "@doubleblind/scorers";
import { type Connection, connect, withConnection } from "../connect/connect.js";
import type { ScenarioSource } from "../files/index.js";
import { differences } from "../scoring/differences.js";
import { driveLogged, scoreDriven } from "./drive-and-score.js";
import { newRunId, settingsOf, startHere, withRunLog } from "./new-run.js";
import type { RunOptions } from "./options.js";
import { planOf } from "./run-scenario.js";
import { sharedLimits } from "./shared-limits.js";

type AnyTarget = RunOptions["target"];

/** How to run scenarios against several targets. The limits hold for all of them together. */
export interface VariantOptions extends Omit<RunOptions, "target" | "driver"> {
  /** By name, with the baseline first. A `Map` keeps the order of names that are numbers. */
  targets: Readonly<Record<string, AnyTarget>> | Map<string, AnyTarget>;
}

/** A run for each target, and their comparison. */
export interface VariantRuns {
  results: RunResult[];
  comparison: VariantComparison;
}

export function targetMap(targets: VariantOptions["targets"] = {}): Map<string, AnyTarget> {
  const named = targets instanceof Map ? targets : new Map(Object.entries(targets));
  if (named.size < 2) throw new InputError("Name at least two targets to compare.");
  return named;
}

/** Opens every target before any is called, so that a slip in the last costs nothing. */
async function withConnections<T>(
  [first, ...rest]: readonly RunOptions[],
  work: (open: [RunOptions, Connection][]) => Promise<T>,
): Promise<T> {
  if (!first) return work([]);
  return withConnection(await connect(first), (connection) =>
    withConnections(rest, (others) => work([[first, connection], ...others])),
  );
}

/** The options of one variant's run, whose warnings and progress say which it is. */
function variantOptions(name: string, options: RunOptions, failed: AbortSignal): RunOptions {
  const { label, signal = failed, onWarning, onProgress } = options;
  return {
    ...options,
    label: label ? `${label}-${name}` : name,
    signal: AbortSignal.any([failed, signal]),
    onWarning: onWarning && ((message) => onWarning(`${name}: ${message}`)),
    onProgress: onProgress && ((progress) => onProgress({ ...progress, variant: name })),
  };
}

/** Runs the same scenarios and seeds against each target, as runs labelled with the targets' names. */
export async function runVariants(
  scenarios: ScenarioSource | readonly ScenarioSource[],
  { targets, ...options }: VariantOptions,
): Promise<VariantRuns> {
  const named = targetMap(targets);
  const plan = await planOf(scenarios, options, [...named.values()]);
  const shared = { ...options, ...sharedLimits(options) };
  const failed = new AbortController();
  const variants = [...named].map(([name, target]) =>
    variantOptions(name, { ...shared, target }, failed.signal),
  );

  return withConnections(variants, (open) =>
    withRunLog(options.log, async (log) => {
      const runs = open.map(([variant, connection]) => {
        const settings = settingsOf(variant, connection.described);
        return { id: newRunId(), settings, plan, connection, own: { ...variant, log } };
      });
      for (const run of runs) await startHere(log, run);
      const driving = runs.map(async (run) => ({
        ...run,
        stop: await driveLogged(run.id, run.connection, run.own),
      }));
      const driven = await Promise.all(driving).catch(async (error: unknown) => {
        // The others must stop before their targets and the log are closed.
        failed.abort();
        await Promise.allSettled(driving);
        throw error;
      });
      // Only now, so that scoring one variant adds nothing to the latency of another.
      const results: RunResult[] = [];
      for (const { id, stop, connection, own } of driven)
        results.push(await scoreDriven(id, stop, connection, own));
      return {
        results,
        comparison: compareVariantResults(results, { differences: differences(runs) }),
      };
    }),
  );
}
