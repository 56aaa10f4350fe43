import { InputError, type Log, listRuns, readLabelHistory } from "@doubleblind/core";
import { findRun, labelledCases, measureAgreement } from "@doubleblind/harness";
import { printableJson } from "@doubleblind/reporters";
import { terminalAgreement, terminalLabels } from "@doubleblind/reporters/internal";
import { PROGRAM } from "../command-line.js";
import type { Action } from "../commands/define.js";
import { EXIT } from "../exit.js";
import { withLog } from "../open-log.js";
import { count, emit, print, printJson, save, say, terminal } from "../output/output.js";
import { CASES_FILE, checkOutFile, STDOUT } from "../settings/destinations.js";
import { accessFor, asLoggedOptionsOf, wantsJson } from "../settings/options.js";
import type { Settings } from "../settings/settings.js";

const NO_LABELS = `Nothing is labelled. \`${PROGRAM} review\` offers rows.`;

async function runIds(log: Log, run: string | undefined, { all }: Settings): Promise<string[]> {
  if (all && run !== undefined) throw new InputError("Name a run or give --all, not both.");
  return (all ? await listRuns(log) : [await findRun(log, run)]).map(({ id }) => id);
}

async function writeCases(
  file: string,
  log: Log,
  ids: string[],
  settings: Settings,
): Promise<void> {
  if (file !== STDOUT && !CASES_FILE.test(file))
    throw new InputError(
      `\`judge check\` knows cases by their extension, so end ${file} in .jsonl.`,
    );
  checkOutFile(file, settings.log, "--cases");
  const cases = await labelledCases(ids, await asLoggedOptionsOf(log, settings));
  if (cases.length === 0) throw new InputError(NO_LABELS);
  const lines = cases.map((one) => `${printableJson(one)}\n`).join("");
  if (file === STDOUT) emit(lines);
  else await save(file, lines);
  const asking = cases.filter(({ questions }) => questions.length > 0).length;
  say(`${count(cases.length, "case")}, of which ${asking} can be put to a judge.`);
}

export const labels: Action = ([run], settings) =>
  withLog(settings.log, accessFor(settings.typed), async (log) => {
    const ids = await runIds(log, run, settings);
    if (settings.cases !== undefined) await writeCases(settings.cases, log, ids, settings);
    else {
      const history = (await Promise.all(ids.map((id) => readLabelHistory(log, id)))).flat();
      if (wantsJson(settings)) printJson(history);
      else if (history.length === 0) print(NO_LABELS);
      else emit(terminalLabels(history, terminal()));
    }
    return EXIT.passed;
  });

export const agreement: Action = ([run], settings) =>
  withLog(settings.log, accessFor(settings.typed), async (log) => {
    const ids = await runIds(log, run, settings);
    const measured = await measureAgreement(ids, await asLoggedOptionsOf(log, settings));
    if (wantsJson(settings)) printJson(measured);
    else if (measured.length === 0)
      print(
        `No row that rules, reader or judge decided is labelled. \`${PROGRAM} review\` offers some.`,
      );
    else emit(terminalAgreement(measured, terminal()));
    return EXIT.passed;
  });
