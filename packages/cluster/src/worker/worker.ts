import { ConflictError, InputError } from "@doubleblind/core";
import { messageOf } from "@doubleblind/core/internal";
import type { ReconnectOptions } from "@doubleblind/harness";
import { connect } from "@doubleblind/harness/internal";
import { Database } from "../database/database.js";
import { codeOf } from "../database/failures.js";
import { logIn } from "../log/postgres-log.js";
import { openWorker } from "../queue/bullmq.js";
import { OpenRuns } from "./open-runs.js";
import { runJob } from "./run-job.js";

/** What a worker brings of its own. All else comes from the run. */
export interface WorkerOptions
  extends Pick<ReconnectOptions, "baseUrl" | "models" | "env" | "reader"> {
  /** For runs whose target is code or holds a secret. A run that names another is refused. */
  target?: ReconnectOptions["target"];
  /** Conversations at a time. Defaults to 4. */
  concurrency?: number;
  /** How long the worker may be silent before its conversations go to others. Defaults to 30 s. */
  leaseMs?: number;
  /** Told the id of each conversation that this worker brings to its end. */
  onEnded?: (conversationId: string) => void;
  /** Told of things that the worker carries on after, such as a lost connection. */
  onWarning?: (message: string) => void;
}

/** A worker that is taking jobs. */
export interface RunningWorker {
  /** Logs the calls under way, hands its conversations to other workers, and disconnects. */
  close(): Promise<void>;
}

const SHORTEST_LEASE_MS = 1000;
const LONGEST_LEASE_MS = 24 * 60 * 60 * 1000;
const REPEAT_AFTER_MS = 10_000;

/** While the server is away, the same few errors come many times a second. */
function sparingly(warn: WorkerOptions["onWarning"]): (message: string) => void {
  const recent = new Set<string>();
  return (message) => {
    if (recent.has(message)) return;
    recent.add(message);
    setTimeout(() => recent.delete(message), REPEAT_AFTER_MS).unref();
    warn?.(message);
  };
}

/** Drives conversations of every run that is queued in the database at `url`, until it is closed. */
export async function startWorker(
  url: string,
  options: WorkerOptions = {},
): Promise<RunningWorker> {
  const {
    target,
    baseUrl,
    models,
    env,
    reader,
    concurrency = 4,
    leaseMs = 30_000,
    onEnded,
  } = options;
  if (!Number.isInteger(concurrency) || concurrency < 1) {
    throw new InputError(`Concurrency must be a whole number from 1, not ${concurrency}.`);
  }
  if (!(leaseMs >= SHORTEST_LEASE_MS && leaseMs <= LONGEST_LEASE_MS)) {
    throw new InputError(`A lease must last from a second to a day, not ${leaseMs / 1000} s.`);
  }
  const onWarning = sparingly(options.onWarning);
  const onError = (error: Error): void => onWarning(`The queue: ${error.message || codeOf(error)}`);
  const { WaitingError } = await import("bullmq");

  const opened: { close(): Promise<void> }[] = [];
  const closeAll = async (): Promise<void> => {
    for (const part of opened.splice(0).reverse()) await part.close();
  };
  try {
    const own = target === undefined ? undefined : await connect({ target, env, onWarning });
    if (own) opened.push(own);
    const database = await Database.open(url);
    opened.push(database);
    const log = logIn(database);
    const openRuns = new OpenRuns(database, log, { own, baseUrl, models, env, reader });

    const settings = { concurrency, leaseMs: Math.ceil(leaseMs), onError };
    const worker = await openWorker(database, settings, async (job, token) => {
      const { id } = job.data;
      const outcome = await runJob(id, { database, log, openRuns, onWarning }).catch((error) => {
        const lost = error instanceof ConflictError;
        onWarning(`Conversation ${id}: ${lost ? "another worker has it." : messageOf(error)}`);
        // BullMQ tries the job again if the lease is still ours, and otherwise ignores us.
        throw error;
      });
      if (outcome === "ended") onEnded?.(id);
      if (outcome !== "unfinished") return;
      await job.moveToWait(token);
      throw new WaitingError();
    });
    opened.push({
      async close() {
        await Promise.all([worker.close(), openRuns.leave()]);
        // A job that was being fetched may have opened a run since.
        await openRuns.leave();
      },
    });
    worker.run().catch(onError);
  } catch (error) {
    await closeAll();
    throw error;
  }

  let closed: Promise<void> | undefined;
  return {
    close() {
      closed ??= closeAll();
      return closed;
    },
  };
}
