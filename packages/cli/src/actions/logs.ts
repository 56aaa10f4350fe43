import { InputError, type Log, listRuns } from "@doubleblind/core";
import { copyRun, exportRun, findRun, importTranscripts, mergeLogs } from "@doubleblind/harness";
import { printableJson } from "@doubleblind/reporters";
import { flagOf, PROGRAM } from "../command-line.js";
import type { Action } from "../commands/define.js";
import { EXIT, exitFor } from "../exit.js";
import { withLog } from "../open-log.js";
import { count, print, printJson, save, say, warn } from "../output/output.js";
import { writeReports } from "../output/reports.js";
import { writeOut } from "../output/stdout.js";
import { checkOutFile, destinationsOf, FORMATS, STDOUT } from "../settings/destinations.js";
import { rescoreOptionsOf, scoringOf, wantsJson } from "../settings/options.js";

const importAndScore: Action = ([path = ""], settings) =>
  withLog(settings.log, "write", async (log) => {
    const [scenario, another] = settings.scenario ?? [];
    if (another) throw new InputError("An import takes one --scenario.");
    const destinations = destinationsOf({ ...settings.typed, log: settings.log }, FORMATS);
    const options = await rescoreOptionsOf(log, settings, settings.typed.rubric);
    const { runId, added, result } = await importTranscripts(path, {
      ...options,
      scenario,
      label: settings.label,
    });
    if (!result) throw new Error("An import with a scenario is scored.");
    if (!added) say(`The log already has these conversations, as run ${runId}.`);
    await writeReports(destinations, result, options);
    return exitFor([result.verdict]);
  });

export const importFile: Action = async ([path = ""], settings) => {
  if (settings.scenario) return importAndScore([path], settings);
  const early = (["out", "judgeModel"] as const).find((flag) => settings.typed[flag]);
  if (early)
    throw new InputError(`Without --scenario nothing is scored, so ${flagOf(early)} has no use.`);
  const scoring = await scoringOf(settings, settings.typed.rubric);
  const imported = await withLog(settings.log, "write", (log) =>
    importTranscripts(path, { log, label: settings.label, onWarning: warn, ...scoring }),
  );
  const { runId, conversations, added } = imported;
  if (wantsJson(settings)) printJson(imported);
  else if (!added)
    print(`The log already has these conversations, as run ${runId}. Nothing was added.`);
  else {
    print(`Imported ${count(conversations, "conversation")} as run ${runId}. To score them:`);
    print(`  ${PROGRAM} rescore ${runId} --rubric FILE`);
    print(`  ${PROGRAM} rescore ${runId} --scenario FILE`);
  }
  return EXIT.passed;
};

async function* linesOf(log: Log, runId: string): AsyncGenerator<string> {
  for await (const event of exportRun(log, runId)) yield `${printableJson(event)}\n`;
}

export const exportEvents: Action = ([run], settings) =>
  withLog(settings.log, "read", async (log) => {
    const lines = linesOf(log, (await findRun(log, run)).id);
    const [file = STDOUT] = settings.typed.out ?? [];
    if (file === STDOUT) {
      for await (const line of lines) if (!(await writeOut(line))) break;
    } else {
      checkOutFile(file, settings.log);
      await save(file, lines);
    }
    return EXIT.passed;
  });

export const copy: Action = ([run], { log: source, to = "", all }) =>
  withLog(source, "read", async (from) => {
    const runs = all ? await listRuns(from) : [await findRun(from, run)];
    await withLog(to, "write", async (destination) => {
      for (const { id } of runs) {
        const { added } = await copyRun(from, destination, id);
        print(`Run ${id}: ${count(added, "event")} added.`);
      }
    });
    return EXIT.passed;
  });

function withLogs<T>(locations: readonly string[], work: (logs: Log[]) => Promise<T>): Promise<T> {
  const [first, ...rest] = locations;
  if (first === undefined) return work([]);
  return withLog(first, "read", (log) => withLogs(rest, (others) => work([log, ...others])));
}

export const merge: Action = async (locations, settings) => {
  const merged = await withLogs(locations, (sources) =>
    withLog(settings.log, "write", (into) => mergeLogs(sources, into)),
  );
  if (wantsJson(settings)) printJson(merged);
  else {
    for (const { runId, shards, added } of merged) {
      const origin = shards > 0 ? `, from ${count(shards, "shard")}` : "";
      print(`Run ${runId}${origin}: ${count(added, "event")} added.`);
    }
  }
  return EXIT.passed;
};
