import { type RunResult, readRun, readRunHeader, replay, type Stop } from "@doubleblind/core";
import { driveRun, type Ledger } from "@doubleblind/runner";
import { parseRubric } from "@doubleblind/scorers";
import { scorings } from "@doubleblind/scorers/internal";
import type { Connection } from "../connect/connect.js";
import { warnOfIdleEntries } from "../scoring/idle-rubric.js";
import { noteScore } from "../scoring/note-score.js";
import { scoreRun } from "../scoring/score-run.js";
import type { RunControls } from "./options.js";

type Controls = RunControls & { ledger?: Ledger };

/** Drives whatever conversations a logged run has left, then scores it. */
export async function driveAndScore(
  runId: string,
  connection: Connection,
  options: Controls,
): Promise<RunResult> {
  return scoreDriven(runId, await driveLogged(runId, connection, options), connection, options);
}

export async function driveLogged(
  runId: string,
  connection: Connection,
  options: Controls,
): Promise<Stop> {
  const { log, concurrency, budget, signal, onProgress, driver = driveRun } = options;
  const run = await readRun(log, runId);
  const { fallback, prices, rubric } = run.settings;
  warnOfIdleEntries(run, { ...options, rubric });
  const { models } = connection.drive;
  const judgesDrafts = parseRubric(rubric).secondOpinion !== false;
  return driver(run, {
    ...connection.drive,
    models: judgesDrafts ? models : { ...models, judge: undefined },
    log,
    fallback,
    prices,
    concurrency,
    budget,
    ledger: options.ledger,
    signal,
    onProgress,
  });
}

export async function scoreDriven(
  runId: string,
  stop: Stop,
  connection: Connection,
  options: Controls,
): Promise<RunResult> {
  const { log, signal, onWarning } = options;
  const finished = stop.reason === "finished";
  const stopped = await readRunHeader(log, runId);
  const result = await scoreRun(log, runId, {
    ...options,
    rubric: undefined,
    judge: finished ? connection.judge : undefined,
    reader: connection.drive.reader,
    sharesBudget: true,
    secrets: connection.drive.secrets,
  });
  // The reader or the judge was cut short, so this is not yet the run's score.
  if (finished && signal?.aborted && result.answerers)
    return { ...result, stopped: { reason: "interrupted" } };
  await noteScore(log, stopped, result);
  if (!onWarning) return result;
  const { firstDrafts, redrafts, fallbacks } = result.summary.simulator;
  if (fallbacks > firstDrafts + redrafts) {
    onWarning(
      `The model's drafts failed for ${fallbacks} of ${firstDrafts + redrafts + fallbacks} messages, so the scripted lines were sent. \`doubleblind show\` gives each draft and why it was stopped.`,
    );
  }
  const rows = result.conversations.flatMap(({ checks }) => checks);
  for (const find of scorings.flatMap(({ warnings = [] }) => warnings)) {
    const warning = await find(rows, () => replay(log, runId));
    if (warning) onWarning(warning);
  }
  return result;
}
