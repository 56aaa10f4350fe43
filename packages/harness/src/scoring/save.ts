import { randomUUID } from "node:crypto";
import {
  type Log,
  type RunHeader,
  type RunResult,
  readRunHeader,
  type SavedRescoring,
} from "@doubleblind/core";
import { amend } from "@doubleblind/core/internal";
import { noteScore } from "./note-score.js";
import { rescoringOf, type Scoring, savedNote } from "./score-run.js";

export function appendRescoring(
  log: Log,
  runId: string,
  rescoring: Omit<SavedRescoring, "at">,
): Promise<void> {
  return amend(log, runId, [{ type: "rescoring.saved", data: { id: randomUUID(), ...rescoring } }]);
}

/** Makes a scoring the way that a run is reported. `run` is as it was read before `result` was made. */
export async function saveRescoring(
  log: Log,
  run: RunHeader,
  scoring: Scoring,
  result: RunResult,
): Promise<RunResult> {
  await appendRescoring(log, run.id, rescoringOf(scoring));
  // If anything else was said of the run meanwhile, this count is short, and the note does not hold.
  const amendments = (run.amendments ?? 0) + 1;
  if (run.stopped) await noteScore(log, { ...run, amendments }, result);
  return { ...result, saved: savedNote(await readRunHeader(log, run.id)) };
}
