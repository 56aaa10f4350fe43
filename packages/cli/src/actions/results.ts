import { InputError, type Log, listRuns, type RunResult } from "@doubleblind/core";
import {
  conversationDetail,
  findRun,
  type RescoreOptions,
  reportRun,
  rescoreRun,
} from "@doubleblind/harness";
import { isReachable, NotCorrectable } from "@doubleblind/harness/internal";
import { terminalTranscript } from "@doubleblind/reporters";
import { RUN_LISTINGS, RUN_TABLES } from "@doubleblind/reporters/internal";
import type { Action } from "../commands/define.js";
import { EXIT, exitFor } from "../exit.js";
import { withLog } from "../open-log.js";
import { emit, printJson, terminal, warn } from "../output/output.js";
import { deliver, writeReports } from "../output/reports.js";
import { sayHowToResume } from "../output/resume-hint.js";
import { destinationsOf, FORMATS } from "../settings/destinations.js";
import { accessFor, asLoggedOptionsOf, rescoreOptionsOf, wantsJson } from "../settings/options.js";
import type { Settings } from "../settings/settings.js";

export const report: Action = ([run], settings) =>
  withLog(settings.log, accessFor(settings.typed), async (log) => {
    const destinations = destinationsOf(settings, FORMATS);
    const options = await asLoggedOptionsOf(log, settings);
    const result = await reportRun(run, options);
    await writeReports(destinations, result, options);
    if (result.stopped) {
      const { target } = (await findRun(log, result.runId)).settings;
      const again = isReachable(target) ? undefined : target.kind === "url" ? "URL" : "FILE";
      const typed = { ...settings.typed, target: again };
      sayHowToResume(result, { ...settings, typed }, destinations);
    }
    return exitFor([result.verdict]);
  });

async function rescoringOf(log: Log, settings: Settings): Promise<RescoreOptions> {
  // The config file may have changed since the run was first scored.
  const { judgeModel, reader, rubric } = settings.original ? settings.typed : settings;
  const options = await rescoreOptionsOf(log, { ...settings, judgeModel, reader }, rubric);
  return { ...options, scenario: settings.scenario, labels: true };
}

const rescoreAll: Action = ([run], settings) =>
  withLog(settings.log, accessFor({ ...settings, model: settings.typed.model }), async (log) => {
    if (run !== undefined) throw new InputError("Name a run or give --all, not both.");
    const destinations = destinationsOf({ ...settings.typed, log: settings.log }, FORMATS);
    const options = await rescoringOf(log, settings);
    const headers = await listRuns(log);
    if (headers.length === 0) throw new InputError("The log has no runs yet.");
    const results: RunResult[] = [];
    for (const {
      id,
      settings: { voice },
    } of headers) {
      // Any scenario fits imported conversations, so they take one only when they are named.
      if (options.scenario && voice === "imported") continue;
      try {
        results.push(await rescoreRun(id, { ...options, save: settings.save }));
      } catch (error) {
        if (!(error instanceof NotCorrectable)) throw error;
        warn(error.message);
      }
    }
    if (results.length === 0) throw new InputError("No run in the log can take this correction.");

    for (const destination of destinations) {
      const { format, file } = destination;
      await deliver(destination, await RUN_TABLES[format](results, file ? {} : terminal()));
    }
    return exitFor(results.map(({ verdict }) => verdict));
  });

export const rescore: Action = (args, settings) => {
  if (settings.all) return rescoreAll(args, settings);
  return withLog(
    settings.log,
    accessFor({ ...settings, model: settings.typed.model }),
    async (log) => {
      const destinations = destinationsOf(settings, FORMATS);
      const options = await rescoringOf(log, settings);
      const result = await rescoreRun(args[0], { ...options, save: settings.save });
      await writeReports(destinations, result, options);
      return exitFor([result.verdict]);
    },
  );
};

export const runs: Action = (_, settings) =>
  withLog(settings.log, "read", async (log) => {
    const flags = { ...settings.typed, log: settings.log };
    const headers = await listRuns(log);
    for (const destination of destinationsOf(flags, ["terminal", "json", "csv"])) {
      const { format, file } = destination;
      await deliver(destination, RUN_LISTINGS[format](headers, file ? {} : terminal()));
    }
    return EXIT.passed;
  });

export const show: Action = ([name = ""], settings) =>
  withLog(settings.log, accessFor(settings.typed), async (log) => {
    const detail = await conversationDetail(name, await asLoggedOptionsOf(log, settings));
    if (wantsJson(settings)) printJson(detail);
    else emit(terminalTranscript(detail, { ...terminal(), prompts: settings.prompts }));
    return EXIT.passed;
  });
