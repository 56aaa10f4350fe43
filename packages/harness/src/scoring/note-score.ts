import { randomUUID } from "node:crypto";
import { type Log, type RunHeader, type RunResult, readRunHeader } from "@doubleblind/core";
import { amend, rubricOf } from "@doubleblind/core/internal";
import { noteRun } from "@doubleblind/runner/internal";
import { parseRubric } from "@doubleblind/scorers";
import { missingChecks } from "./missing-checks.js";
import { reportedOf, type ScoreOptions, scoreRun } from "./score-run.js";

/**
 * Notes a run's result for listings. `run` is read before the scoring, so that the note claims no
 * amendment that it missed. An amended run's own stream is left alone, or its copies would diverge.
 */
export async function noteScore(log: Log, run: RunHeader, result: RunResult): Promise<void> {
  const { id, seq, amendments } = run;
  const reported = reportedOf(result);
  if (!amendments) return noteRun(log, id, { type: "run.scored", data: reported });
  const data = { id: randomUUID(), amendments, seq, reported };
  await amend(log, id, [{ type: "amendments.scored", data }]);
}

/** Scores a run whose amendments have outdated its note, so that listings follow. It calls nothing. */
export async function refreshScore(
  log: Log,
  runId: string,
  { checks, cacheFolder }: Pick<ScoreOptions, "checks" | "cacheFolder"> = {},
): Promise<void> {
  const run = await readRunHeader(log, runId);
  if (!run.amendments || !run.stopped || run.reported) return;
  // Without a custom check that it had, the run would be listed under a verdict that is not its own.
  if (missingChecks(parseRubric(rubricOf(run), { checks }), checks).length > 0) return;
  await noteScore(log, run, await scoreRun(log, runId, { checks, cacheFolder }));
}
