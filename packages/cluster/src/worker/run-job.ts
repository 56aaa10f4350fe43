import { hostname } from "node:os";
import { InputError, type Log, readPlanned, type Stop } from "@doubleblind/core";
import { driveConversation } from "@doubleblind/runner";
import type { Database } from "../database/database.js";
import { hasEnded, readDispatch, stopDispatch, stopOf } from "../shared/dispatch.js";
import type { OpenRuns } from "./open-runs.js";

/** What a worker has at hand for every job. */
export interface JobContext {
  database: Database;
  log: Log;
  openRuns: OpenRuns;
  onWarning: (message: string) => void;
}

/** Every job of the run would fail here in the same way, so the run stops and says why. */
function unfit(error: unknown): Stop {
  if (!(error instanceof InputError)) throw error;
  return { reason: "fault", detail: `A worker on ${hostname()} cannot help. ${error.message}` };
}

/**
 * Takes a conversation as far as it will go. It is `unfinished` only if this worker is leaving and
 * the run goes on, and `dropped` if there is nothing for any worker to do.
 */
export async function runJob(
  id: string,
  { database, log, openRuns, onWarning }: JobContext,
): Promise<"ended" | "unfinished" | "dropped"> {
  const plan = await readPlanned(log, id);
  const dispatch = await readDispatch(database, plan.runId);
  if (!dispatch || dispatch.stop || (await hasEnded(database, plan.runId, id))) return "dropped";

  const stop = await openRuns
    .use(dispatch, (options) => driveConversation(plan, options))
    .catch(unfit);
  if (stop.reason === "finished") return "ended";
  if (stop.reason === "interrupted") {
    return (await stopOf(database, dispatch)) ? "dropped" : "unfinished";
  }
  await stopDispatch(database, dispatch, stop);
  if (stop.reason === "fault") onWarning(`Run ${plan.runId} is stopped. ${stop.detail}`);
  return "dropped";
}
