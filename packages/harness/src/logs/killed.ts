import { type Log, type RunHeader, readRunHeader } from "@doubleblind/core";

/** A new run is written down before its lock is taken. */
const STARTING_MS = 3000;

/** The run, with a stop if its process died before it could log one. */
export async function withUnloggedStop(log: Log, run: RunHeader): Promise<RunHeader> {
  const starting = Math.abs(Date.now() - Date.parse(run.startedAt)) < STARTING_MS;
  if (run.stopped || starting || (await log.isLocked?.(run.id)) !== false) return run;
  // It may have ended well since it was read.
  const now = await readRunHeader(log, run.id);
  const detail = "No process is running it any more.";
  return { ...now, stopped: now.stopped ?? { reason: "interrupted", detail } };
}
