import { dirname, join } from "node:path";
import { LogError, type RunResult } from "@doubleblind/core";
import type { ReplayOptions, RescoreOptions } from "@doubleblind/harness";
import { showDownload } from "../download.js";
import { EXIT, exitFor } from "../exit.js";
import { interruption } from "../interrupt.js";
import { loadCluster, withLog } from "../open-log.js";
import { warn } from "../output/output.js";
import { showProgress } from "../output/progress.js";
import { writeReports } from "../output/reports.js";
import { commandFor, sayHowToRecover, sayHowToResume } from "../output/resume-hint.js";
import { type Destination, destinationsOf, FORMATS } from "../settings/destinations.js";
import { budgetOf, judgeModelOf, modelsOf, pacingOf, scoringOf } from "../settings/options.js";
import type { Settings } from "../settings/settings.js";

/** What every way of driving conversations is given. */
export type RunCommandOptions = Omit<ReplayOptions, "target" | "baseUrl" | "configured">;

/** Drives conversations with progress and Ctrl-C, then has `report` tell of them and give the exit code. */
export async function drive<T>(
  settings: Settings,
  run: (options: RunCommandOptions) => Promise<T>,
  report: (result: T, destinations: Destination[], scoring: RescoreOptions) => Promise<number>,
  /** The flags that a run is resumed with, where they are not those that were typed. */
  resumedWith = (_variant?: string): Settings => settings,
): Promise<number> {
  const destinations = destinationsOf(settings, FORMATS);
  const { checks, rubric } = await scoringOf(settings, settings.rubric);
  const judgeModel = judgeModelOf(settings, rubric);
  const { label, fallback, prices, concurrency, reader } = settings;
  const cluster = settings.queue ? await loadCluster(settings.log, "--queue") : undefined;
  const driver = cluster?.queueDriver(settings.log, { ...pacingOf(settings), onWarning: warn });
  if (driver && settings.typed.concurrency) warn("With --queue, each worker sets its concurrency.");
  const signal = interruption(
    "Stopping once the calls under way are logged. Ctrl-C again stops at once.",
  );
  const progress = await showProgress();

  const begun = new Map<string, string | undefined>();
  return withLog(settings.log, "write", async (log) => {
    const result = await run({
      ...{ log, label, rubric, checks, fallback, prices, concurrency, reader, signal },
      ...pacingOf(settings),
      models: modelsOf({ ...settings, judgeModel }),
      budget: budgetOf(settings),
      // Beside the log, so that the companion still knows its users when a run is resumed.
      companionPath:
        settings.log.includes("://") || settings.log === ":memory:"
          ? undefined
          : join(dirname(settings.log), "companion.db"),
      driver,
      onProgress(now) {
        begun.set(now.runId, now.variant);
        progress.update(now);
      },
      onDownload: showDownload(),
      onWarning: warn,
    }).finally(progress.stop);

    return report(result, destinations, { log, checks });
  }).catch((error: unknown) => {
    if (begun.size === 0 || !(error instanceof LogError)) throw error;
    sayHowToRecover(
      [...begun].map(([runId, variant]) => commandFor(runId, resumedWith(variant))),
      error,
    );
    return EXIT.incomplete;
  });
}

/** Drives one run, and reports it. */
export function runAndReport(
  settings: Settings,
  run: (options: RunCommandOptions) => Promise<RunResult>,
): Promise<number> {
  return drive(settings, run, async (result, destinations, scoring) => {
    await writeReports(destinations, result, scoring);
    sayHowToResume(result, settings, destinations);
    return result.stopped?.reason === "interrupted" ? EXIT.interrupted : exitFor([result.verdict]);
  });
}
