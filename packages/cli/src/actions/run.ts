import { InputError } from "@doubleblind/core";
import {
  estimateCalls,
  forkConversation,
  type ReplayOptions,
  replayRun,
  resumeRun,
  runScenario,
} from "@doubleblind/harness";
import type { Action } from "../commands/define.js";
import { EXIT } from "../exit.js";
import { count, print, printJson } from "../output/output.js";
import { baseUrlOf, judgeModelOf, modelsOf, scoringOf } from "../settings/options.js";
import type { Settings } from "../settings/settings.js";
import { targetsOf } from "../settings/targets.js";
import { type RunCommandOptions, runAndReport } from "./run-and-report.js";
import { runTargets } from "./run-targets.js";

async function dryRun(
  paths: readonly string[],
  settings: Settings,
  targets?: Map<string, string>,
): Promise<number> {
  const { target, trials, seed, shard } = settings;
  const scoring = await scoringOf(settings, settings.rubric);
  const estimate = await estimateCalls(paths, {
    target,
    targets,
    trials,
    seed,
    shard,
    ...scoring,
    models: modelsOf({ ...settings, judgeModel: judgeModelOf(settings, scoring.rubric) }),
  });
  if (settings.format?.includes("json")) printJson(estimate);
  else {
    const { conversations, calls, judge } = estimate;
    const row = (role: string, { min, max }: { min: number; max: number }, about = ""): string =>
      `  ${role.padEnd(9)} ${about}${min === max ? min : `${min} to ${max}`} calls`;
    print(`${count(conversations, "conversation")} would make:`);
    for (const [role, range] of Object.entries(calls)) print(row(role, range));
    if (judge) print(row("judge", judge, "about "));
  }
  return EXIT.passed;
}

/** The config file describes new runs. It must not replace the target or the voices of a logged one. */
function reconnectOptions(options: RunCommandOptions, settings: Settings): ReplayOptions {
  const { typed, target, configFile } = settings;
  const { model, directorModel, personaModel } = typed;
  const { targetModel, embeddingModel } = typed.target ? settings : typed;
  const named = { model, directorModel, personaModel, targetModel, embeddingModel };
  return {
    ...options,
    target: typed.target,
    configured: target && configFile ? { target, file: configFile } : undefined,
    models: { ...modelsOf({ ...settings, ...named }), judge: options.models?.judge },
    baseUrl: baseUrlOf(settings),
  };
}

export const run: Action = async (args, settings) => {
  const { target, trials, seed, shard, replay, typed } = settings;
  const targets = typed.targets && targetsOf(typed);
  const [only, other] = targets ?? [];
  if (only && !other) {
    const label = [settings.label, only[0]].filter(Boolean).join("-");
    const alone = { target: only[1], targets: undefined, label };
    return run(args, { ...settings, ...alone, typed: { ...typed, ...alone } });
  }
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
    return runAndReport(settings, (options) =>
      replayRun(replay, reconnectOptions(options, settings)),
    );
  }

  const paths = args.length > 0 ? args : settings.scenarios;
  if (!paths)
    throw new InputError(
      "Name a scenario file or folder, or start a project with `doubleblind init`.",
    );
  if (settings.dryRun) return dryRun(paths, settings, targets);
  if (targets) return runTargets(paths, targets, settings);
  if (!target)
    throw new InputError(
      "Name the system to test with --target: a URL, a target file, a module, or a reference system such as companion.",
    );

  return runAndReport(settings, (options) =>
    runScenario(paths, { ...options, target, trials, seed, shard }),
  );
};

export const resume: Action = ([name], settings) =>
  runAndReport({ ...settings, rubric: undefined }, (options) =>
    resumeRun(name, { ...reconnectOptions(options, settings), models: modelsOf(settings.typed) }),
  );

export const fork: Action = ([conversation = ""], settings) =>
  runAndReport(settings, (options) =>
    forkConversation(conversation, {
      ...reconnectOptions(options, settings),
      at: settings.at ?? 0,
      seed: settings.typed.seed,
    }),
  );
