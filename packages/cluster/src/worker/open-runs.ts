import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type Log, readRunHeader } from "@doubleblind/core";
import type { DriveOptions } from "@doubleblind/runner";
import type { Database } from "../database/database.js";
import { type Dispatch, stopOf } from "../shared/dispatch.js";
import { sharedLedger } from "../shared/ledger.js";
import { connectWorker, type WorkerResources } from "./connect-worker.js";

const WATCH_EVERY_MS = 250;
const IDLE_MS = 60_000;

/** What the conversations of one dispatch share in this worker. */
interface OpenRun {
  opened: Promise<{ options: DriveOptions; close(): Promise<void> }>;
  controller: AbortController;
  conversations: number;
  lastUsed: number;
}

/** Keeps a run's target and models open while a worker has its jobs, and stops them with the run. */
export class OpenRuns {
  readonly #openRuns = new Map<string, OpenRun>();
  readonly #watches = new Set<Promise<void>>();
  #leaving = false;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
    private readonly resources: WorkerResources,
  ) {}

  async use<T>(dispatch: Dispatch, work: (options: DriveOptions) => Promise<T>): Promise<T> {
    const open = this.#openRuns.get(dispatch.id) ?? this.#take(dispatch);
    open.conversations += 1;
    try {
      const { options } = await open.opened.catch((error: unknown) => {
        // The next job starts afresh, as the cause may have passed.
        if (this.#openRuns.get(dispatch.id) === open) this.#openRuns.delete(dispatch.id);
        throw error;
      });
      return await work(options);
    } finally {
      open.conversations -= 1;
      open.lastUsed = performance.now();
    }
  }

  /** Stops every conversation, and waits until all that was opened for them is closed. */
  async leave(): Promise<void> {
    this.#leaving = true;
    for (const { controller } of this.#openRuns.values()) controller.abort();
    await Promise.all(this.#watches);
  }

  #take(dispatch: Dispatch): OpenRun {
    const controller = new AbortController();
    setMaxListeners(0, controller.signal);
    if (this.#leaving) controller.abort();
    const opened = this.#open(dispatch, controller.signal);
    const open = { opened, controller, conversations: 0, lastUsed: performance.now() };
    this.#openRuns.set(dispatch.id, open);
    const watch: Promise<void> = this.#watch(dispatch, open)
      // A failure to open goes to the jobs, and one to close harms no conversation.
      .catch(() => {})
      .finally(() => this.#watches.delete(watch));
    this.#watches.add(watch);
    return open;
  }

  async #open({ runId, limits }: Dispatch, signal: AbortSignal): OpenRun["opened"] {
    const { database, log } = this;
    const run = await readRunHeader(log, runId);
    const { drive, close } = await connectWorker(database, run, limits, this.resources);
    const { fallback, prices } = run.settings;
    const ledger = sharedLedger(database, runId);
    const options = { ...drive, log, fallback, prices, budget: limits.budget, ledger, signal };
    return { options, close };
  }

  async #watch(dispatch: Dispatch, open: OpenRun): Promise<void> {
    const { close } = await open.opened;
    for (let over = false; !over || open.conversations > 0; ) {
      await sleep(WATCH_EVERY_MS);
      const stop = this.#leaving ? null : await stopOf(this.database, dispatch).catch(() => null);
      // A spent budget stops each conversation at its next call, and abandons no answer.
      if (stop && stop.reason !== "budget") open.controller.abort();
      over = this.#leaving || stop !== null || performance.now() - open.lastUsed > IDLE_MS;
    }
    this.#openRuns.delete(dispatch.id);
    await close();
  }
}
