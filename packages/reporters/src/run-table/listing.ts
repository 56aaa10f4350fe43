import type { RunHeader } from "@doubleblind/core";
import { csvLines } from "../ci/csv.js";
import { terminalRuns } from "../terminal/runs.js";
import { printableJson } from "../text/printable.js";
import { VERDICTS } from "../text/wording.js";
import { runEntry } from "../views/run-entry.js";

function json(headers: readonly RunHeader[]): string {
  const runs = headers.map(runEntry).map((run) => {
    const { id, label, startedAt, git, target, voice, rubric, conversations, stopped } = run;
    const about = { label, startedAt, ...git, target, voice, rubric, conversations, stopped };
    return { runId: id, ...about, ...run.reported, saved: run.saved };
  });
  return `${printableJson(runs, 2)}\n`;
}

const ABOUT = ["run", "label", "startedAt", "commit", "branch", "dirty", "target", "voice"];
const OUTCOME = ["rubric", "savedAt", "stopped", "verdict", "score", "conversations", ...VERDICTS];

/** A row for each run, and a column for each check, so that a spreadsheet can plot it as it is. */
function csv(headers: readonly RunHeader[]): string {
  const runs = headers.map(runEntry);
  const ids = new Set(runs.flatMap(({ reported }) => reported?.checks?.map(({ id }) => id) ?? []));
  const rows = runs.map(({ git, stopped, reported, ...run }) => [
    ...[run.id, run.label, run.startedAt, git?.commit, git?.branch, git?.dirty],
    ...[run.target, run.voice, run.rubric, run.saved?.at, stopped?.reason],
    ...[reported?.verdict, reported?.score],
    run.conversations,
    ...VERDICTS.map((verdict) => reported?.verdicts[verdict]),
    ...[...ids].map((id) => {
      const count = reported?.checks?.find((check) => check.id === id);
      return count && count.passed / count.total;
    }),
  ]);
  return csvLines([...ABOUT, ...OUTCOME, ...[...ids].map((id) => `check:${id}`)], rows);
}

/** A log's runs, by format. Nothing is scored: each has what was noted when it last was. */
export const RUN_LISTINGS = { terminal: terminalRuns, json, csv };
