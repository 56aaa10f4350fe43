import { setTimeout as sleep } from "node:timers/promises";
import { InputError, type Run, type Stop } from "@doubleblind/core";
import { streamOf } from "@doubleblind/core/internal";
import type { Driver } from "@doubleblind/harness";
import type { DriveRunOptions } from "@doubleblind/runner";
import { withRunLock } from "@doubleblind/runner/internal";
import { addressOf } from "../database/address.js";
import { Database } from "../database/database.js";
import { logIn } from "../log/postgres-log.js";
import {
  beginDispatch,
  type Dispatch,
  readDispatch,
  stopDispatch,
  stopOf,
} from "../shared/dispatch.js";
import { openQueue } from "./bullmq.js";
import { POLL_MS, RunJobs } from "./run-jobs.js";
import { Tally } from "./tally.js";

/** What holds for all of a run's workers together, beside its budget and its deadline for calls. */
export interface QueueOptions {
  /** The most requests a minute to each model endpoint. */
  rateLimit?: number;
  /** The most messages a minute to the target. */
  targetRateLimit?: number;
  /** Told when the run is queued and no worker is there to take it. */
  onWarning?: (message: string) => void;
}

type Options = DriveRunOptions & QueueOptions;

/** A conversation that ended in `error` in an earlier dispatch is tried again. */
const FINAL = ["completed", "invalid"] as const;
const ENDED = [...FINAL, "error"] as const;

/** Ticks off the jobs that workers are done with. Answers with a fault, if one was given up. */
async function collect(jobs: RunJobs, tally: Tally): Promise<Stop | undefined> {
  for (const id of await jobs.list("completed")) {
    await tally.check(id, ENDED);
    await jobs.remove(id);
  }
  for (const id of await jobs.list("failed")) {
    const why = await jobs.whyFailed(id);
    return { reason: "fault", detail: `The workers gave up on conversation ${id}: ${why}` };
  }
  return undefined;
}

/** Waits until every conversation has ended, or there is a reason to stop. */
async function follow(
  database: Database,
  dispatch: Dispatch,
  jobs: RunJobs,
  tally: Tally,
  { signal, onProgress }: Options,
): Promise<Stop> {
  while (!signal?.aborted) {
    const fault = await collect(jobs, tally);
    const running = (await jobs.list("active")).length;
    onProgress?.(tally.progress(running));
    const stop = (await stopOf(database, dispatch)) ?? fault;
    if (stop) return stop;
    const { open } = tally;
    if (open.length === 0) return { reason: "finished" };
    // Jobs that were deleted, or lost in a failover, would otherwise be waited for without end.
    if (running === 0 && (await jobs.queueIsEmpty())) await jobs.add(open);
    await sleep(POLL_MS);
  }
  return { reason: "interrupted" };
}

async function dispatchRun(
  database: Database,
  jobs: RunJobs,
  run: Run,
  options: Options,
): Promise<Stop> {
  const { budget, timeoutMs, rateLimit, targetRateLimit, signal, onProgress, onWarning } = options;

  // Workers go on when a driver is killed. They must be still before their spending is counted.
  const earlier = await readDispatch(database, run.id);
  if (earlier) await stopDispatch(database, earlier, { reason: "interrupted" });
  await jobs.clear();

  const tally = new Tally(run, options);
  for (const id of tally.open) await tally.check(id, FINAL);
  onProgress?.(tally.progress(0));
  if (signal?.aborted) return { reason: "interrupted" };

  const limits = { budget, timeoutMs, rateLimit, targetRateLimit };
  const dispatch = await beginDispatch(database, run.id, limits, tally.spent);
  await jobs.add(tally.open);
  if (tally.open.length > 0 && !(await jobs.hasWorkers())) {
    onWarning?.("No worker is connected. The run waits until `doubleblind worker` is started.");
  }

  const stop = await follow(database, dispatch, jobs, tally, options);
  await stopDispatch(database, dispatch, stop);
  await jobs.clear(async () => {
    if (signal?.aborted) await stopDispatch(database, dispatch, { reason: "interrupted" });
  });
  return stop;
}

async function checkSameLog(database: Database, { id }: Run): Promise<void> {
  if ((await logIn(database).read(streamOf.run(id), { to: 1 })).length > 0) return;
  throw new InputError(
    `Run ${id} is not in ${database.address.shown}, where workers would look for it. Use that database as the log.`,
  );
}

/**
 * A `driver` for `runScenario` and `resumeRun` that leaves the conversations to workers, one job
 * each. `url` names the database that holds the run's log.
 */
export function queueDriver(url: string, queueOptions: QueueOptions = {}): Driver {
  // Refused now, before a run is started.
  addressOf(url);
  for (const limit of [queueOptions.rateLimit, queueOptions.targetRateLimit]) {
    if (limit === undefined || limit > 0) continue;
    throw new InputError(`A rate limit must be above 0, and this one is ${limit}.`);
  }

  return async (run, options) => {
    const database = await Database.open(url);
    try {
      await checkSameLog(database, run);
      const queue = await openQueue(database);
      const jobs = new RunJobs(database, queue, run.id);
      return await withRunLock(options.log, run, () =>
        dispatchRun(database, jobs, run, { ...options, ...queueOptions }),
      ).finally(() => queue.close());
    } finally {
      await database.close();
    }
  };
}
