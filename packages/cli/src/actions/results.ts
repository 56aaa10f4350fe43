import { InputError, listRuns, type RunResult } from "@doubleblind/core";
import { conversationDetail, findRun, reportRun, rescoreRun } from "@doubleblind/harness";
import { isReachable } from "@doubleblind/harness/internal";
import { terminalTranscript } from "@doubleblind/reporters";
import { RUN_LISTINGS, RUN_TABLES } from "@doubleblind/reporters/internal";
import type { Action } from "../commands/define.js";
import { EXIT, exitFor } from "../exit.js";
import { withLog } from "../open-log.js";
import { emit, printJson, terminal } from "../output/output.js";
import { deliver, writeReports } from "../output/reports.js";
import { sayHowToResume } from "../output/resume-hint.js";
import { destinationsOf, FORMATS } from "../settings/destinations.js";
import { accessFor, asLoggedOptionsOf, rescoreOptionsOf, wantsJson } from "../settings/options.js";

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

const rescoreAll: Action = ([run], settings) =>
  withLog(settings.log, accessFor({ ...settings, model: settings.typed.model }), async (log) => {
    if (run !== undefined) throw new InputError("Name a run or give --all, not both.");
    const destinations = destinationsOf({ ...settings.typed, log: settings.log }, FORMATS);
    const options = await rescoreOptionsOf(log, settings, settings.rubric);
    const results: RunResult[] = [];
    for (const { id } of await listRuns(log)) results.push(await rescoreRun(id, options));
    if (results.length === 0) throw new InputError("The log has no runs yet.");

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
      const options = await rescoreOptionsOf(log, settings, settings.rubric);
      const result = await rescoreRun(args[0], options);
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
