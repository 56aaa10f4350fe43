import { dirname, join } from "node:path";
import { InputError, type RunResult } from "@doubleblind/core";
import {
  estimateCalls,
  findRun,
  forkConversation,
  isReachable,
  type ReplayOptions,
  replayRun,
  resumeRun,
  runScenario,
} from "@doubleblind/harness";
import type { Action } from "../commands/define.js";
import { destinationsOf, FORMATS } from "../destinations.js";
import { EXIT, exitFor } from "../exit.js";
import { interruption } from "../interrupt.js";
import { loadCluster, withLog } from "../open-log.js";
import { baseUrlOf, budgetOf, modelsOf, pacingOf, scoringOf } from "../options.js";
import { count, print, printJson, say, warn } from "../output.js";
import { showProgress } from "../progress.js";
import { writeReports } from "../reports.js";
import type { Settings } from "../settings.js";

const PLAIN_URL = /^https?:\/\/[^@?]*$/i;

const quoted = (word: string): string =>
  /^[\w./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

function howToResume({ runId }: RunResult, { typed }: Settings): string {
  // A URL may hold a secret, so it is never printed. The log knows a target's, if it has none.
  const again = (["log", "config", "target", "checks"] as const).flatMap((name) => {
    const value = typed[name];
    if (value === undefined || (name === "target" && PLAIN_URL.test(value))) return [];
    return [`--${name}`, value.includes("://") ? "URL" : quoted(value)];
  });
  return ["doubleblind resume", runId, ...again, ...(typed.queue ? ["--queue"] : [])].join(" ");
}

/** Holds conversations with progress and Ctrl-C, then reports. */
async function sitting(
  settings: Settings,
  hold: (options: ReplayOptions) => Promise<RunResult>,
): Promise<number> {
  const destinations = destinationsOf(settings, FORMATS);
  const { checks, rubric } = await scoringOf(settings, settings.rubric);
  // `--model` judges too, but only for a rubric that asks for a judge.
  const judged =
    rubric && (rubric.secondOpinion === true || Object.keys(rubric.judges ?? {}).length > 0);
  const judgeModel = settings.judgeModel ?? (judged ? settings.model : undefined);
  const { label, fallback, prices, concurrency, target } = settings;
  const cluster = settings.queue ? await loadCluster(settings.log, "--queue") : undefined;
  const driver = cluster?.queueDriver(settings.log, { ...pacingOf(settings), onWarning: warn });
  if (driver && settings.typed.concurrency) warn("With --queue, each worker sets its concurrency.");
  const signal = interruption(
    "Stopping once the calls under way are logged. Ctrl-C again stops at once.",
  );
  const progress = await showProgress();

  return withLog(settings.log, "write", async (log) => {
    const result = await hold({
      ...{ log, target, label, rubric, checks, fallback, prices, concurrency, signal },
      ...pacingOf(settings),
      models: modelsOf({ ...settings, judgeModel }),
      baseUrl: baseUrlOf(settings),
      budget: budgetOf(settings),
      // Beside the log, so that the companion still knows its users when a run is resumed.
      companionPath:
        settings.log.includes("://") || settings.log === ":memory:"
          ? undefined
          : join(dirname(settings.log), "companion.db"),
      driver,
      onProgress: progress.update,
      onWarning: warn,
    }).finally(progress.stop);

    await writeReports(destinations, result, { log, checks });
    if (result.stopped || result.summary.verdicts.error > 0) {
      const cause = result.stopped
        ? (result.stopped.detail ?? "The run was stopped.")
        : "Some conversations ended in error.";
      say(`${cause} Nothing is lost. To go on:\n  ${howToResume(result, settings)}`);
    }
    return result.stopped?.reason === "interrupted" ? EXIT.interrupted : exitFor([result.verdict]);
  });
}

async function dryRun(paths: readonly string[], settings: Settings): Promise<number> {
  const { target, trials, seed, shard } = settings;
  const scoring = await scoringOf(settings, settings.rubric);
  const estimate = await estimateCalls(paths, {
    target,
    trials,
    seed,
    shard,
    ...scoring,
    models: modelsOf(settings),
  });
  if (settings.format?.includes("json")) printJson(estimate);
  else {
    const rows = Object.entries(estimate.calls).map(
      ([role, { min, max }]) =>
        `  ${role.padEnd(9)} ${min === max ? min : `${min} to ${max}`} calls`,
    );
    const judges = settings.judgeModel
      ? ["Judges come on top: their calls depend on what is said."]
      : [];
    print(
      [`${count(estimate.conversations, "conversation")} would make:`, ...rows, ...judges].join(
        "\n",
      ),
    );
  }
  return EXIT.passed;
}

export const run: Action = async (args, settings) => {
  const { target, trials, seed, shard, replay, typed } = settings;
  if (replay !== undefined) {
    if (
      args.length > 0 ||
      typed.trials ||
      typed.shard ||
      typed.dryRun ||
      typed.seed !== undefined
    ) {
      throw new InputError(
        "--replay takes its scenarios, trials, seed and shard from that run, and has no dry run.",
      );
    }
    return sitting(settings, (options) => replayRun(replay, options));
  }

  const paths = args.length > 0 ? args : settings.scenarios;
  if (!paths)
    throw new InputError(
      "Name a scenario file or folder, or start a project with `doubleblind init`.",
    );
  if (settings.dryRun) return dryRun(paths, settings);
  if (!target)
    throw new InputError(
      "Name the system to test with --target: a URL, a target file, a module, companion or assessor.",
    );

  return sitting(settings, (options) =>
    runScenario(paths, { ...options, target, trials, seed, shard }),
  );
};

export const resume: Action = ([name], settings) =>
  sitting({ ...settings, rubric: undefined }, async (options) => {
    const logged = (await findRun(options.log, name)).settings;

    // The config file may have changed since, so it supplies only a target that the log cannot.
    const target =
      settings.typed.target ?? (isReachable(logged.target) ? undefined : settings.target);
    return resumeRun(name, { ...options, target, models: modelsOf(settings.typed) });
  });

export const fork: Action = ([conversation = ""], settings) =>
  sitting(settings, (options) =>
    forkConversation(conversation, { ...options, at: settings.at ?? 0, seed: settings.typed.seed }),
  );
