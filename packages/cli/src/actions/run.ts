import { InputError } from "@doubleblind/core";
import {
  estimateCalls,
  findRun,
  forkConversation,
  isReachable,
  replayRun,
  resumeRun,
  runScenario,
} from "@doubleblind/harness";
import type { Action } from "../commands/define.js";
import { EXIT } from "../exit.js";
import { holdRun } from "../hold-run.js";
import { modelsOf, scoringOf } from "../options.js";
import { count, print, printJson } from "../output.js";
import type { Settings } from "../settings.js";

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
    return holdRun(settings, (options) => replayRun(replay, options));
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

  return holdRun(settings, (options) =>
    runScenario(paths, { ...options, target, trials, seed, shard }),
  );
};

export const resume: Action = ([name], settings) =>
  holdRun({ ...settings, rubric: undefined }, async (options) => {
    const logged = (await findRun(options.log, name)).settings;

    // The config file may have changed since, so it supplies only a target that the log cannot.
    const target =
      settings.typed.target ?? (isReachable(logged.target) ? undefined : settings.target);
    return resumeRun(name, { ...options, target, models: modelsOf(settings.typed) });
  });

export const fork: Action = ([conversation = ""], settings) =>
  holdRun(settings, (options) =>
    forkConversation(conversation, { ...options, at: settings.at ?? 0, seed: settings.typed.seed }),
  );
