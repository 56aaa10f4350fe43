import { dirname, join } from "node:path";
import type { RunResult } from "@doubleblind/core";
import type { ReplayOptions } from "@doubleblind/harness";
import { destinationsOf, FORMATS } from "./destinations.js";
import { EXIT, exitFor } from "./exit.js";
import { interruption } from "./interrupt.js";
import { loadCluster, withLog } from "./open-log.js";
import { baseUrlOf, budgetOf, modelsOf, pacingOf, scoringOf } from "./options.js";
import { say, warn } from "./output.js";
import { showProgress } from "./progress.js";
import { writeReports } from "./reports.js";
import type { Settings } from "./settings.js";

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
export async function holdRun(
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
