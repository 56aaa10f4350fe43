import { setTimeout as sleep } from "node:timers/promises";
import { splitConversationId } from "@doubleblind/core/internal";
import type { JobsOptions, JobType } from "bullmq";
import type { Database } from "../database/database.js";
import type { JobQueue } from "./bullmq.js";

export const POLL_MS = 200;

const BATCH = 500;
const DAY_SECONDS = 24 * 60 * 60;

const JOB_OPTIONS: JobsOptions = {
  // For a job that lost the log or a race for it. A target's failure is an event, and is not retried.
  attempts: 5,
  backoff: { type: "fixed", delay: 1000 },
  // The run's driver removes a job once it has seen it. This is for runs whose driver is gone.
  removeOnComplete: { age: DAY_SECONDS },
  removeOnFail: { age: DAY_SECONDS },
};

/** One run's part of the queue. A job's id is its conversation's, so none is there twice. */
export class RunJobs {
  constructor(
    private readonly database: Database,
    private readonly queue: JobQueue,
    private readonly runId: string,
  ) {}

  async add(ids: readonly string[]): Promise<void> {
    for (let from = 0; from < ids.length; from += BATCH) {
      const jobs = ids
        .slice(from, from + BATCH)
        .map((id) => ({ name: "conversation", data: { id }, opts: { ...JOB_OPTIONS, jobId: id } }));
      await this.database.patiently(() => this.queue.addBulk(jobs));
    }
  }

  async list(...states: JobType[]): Promise<string[]> {
    const ids = await this.database.patiently(() => this.queue.getRanges(states));
    return ids.filter((id) => splitConversationId(id)?.runId === this.runId);
  }

  /** Does nothing to a job whose lease is alive. */
  async remove(id: string): Promise<void> {
    await this.database.patiently(() => this.queue.remove(id));
  }

  async whyFailed(id: string): Promise<string | undefined> {
    return (await this.database.patiently(() => this.queue.getJob(id)))?.failedReason;
  }

  /** Whether no job of any run is waiting. */
  async queueIsEmpty(): Promise<boolean> {
    return (await this.database.patiently(() => this.queue.count())) === 0;
  }

  async hasWorkers(): Promise<boolean> {
    return (await this.database.patiently(() => this.queue.getWorkersCount())) > 0;
  }

  /** Removes every job, waiting for each that a worker holds until it lets go or its lease ends. */
  async clear(whileWaiting?: () => Promise<void>): Promise<void> {
    for (let round = 0; ; round++) {
      const ids = await this.list("delayed", "waiting", "active", "completed", "failed");
      if (ids.length === 0) return;
      if (round > 0) await sleep(POLL_MS);
      await whileWaiting?.();
      for (const id of ids) await this.remove(id);
    }
  }
}
