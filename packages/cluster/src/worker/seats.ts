import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type Log, readRunHeader } from "@doubleblind/core";
import type { DriveOptions } from "@doubleblind/runner";
import type { Database } from "../database/database.js";
import { sharedLedger } from "../shared/ledger.js";
import { type Sitting, stopOf } from "../shared/sitting.js";
import { type Equipment, equip } from "./equip.js";

const WATCH_EVERY_MS = 250;
const IDLE_MS = 60_000;

/** A worker's place in one sitting: what its conversations share. */
interface Seat {
  opened: Promise<{ options: DriveOptions; close(): Promise<void> }>;
  brake: AbortController;
  conversations: number;
  lastUsed: number;
}

/** Keeps a run's target and models open while a worker has its jobs, and stops them with the run. */
export class Seats {
  readonly #seats = new Map<string, Seat>();
  readonly #watches = new Set<Promise<void>>();
  #leaving = false;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
    private readonly equipment: Equipment,
  ) {}

  async use<T>(sitting: Sitting, work: (options: DriveOptions) => Promise<T>): Promise<T> {
    const seat = this.#seats.get(sitting.id) ?? this.#take(sitting);
    seat.conversations += 1;
    try {
      const { options } = await seat.opened.catch((error: unknown) => {
        // The next job starts afresh, as the cause may have passed.
        if (this.#seats.get(sitting.id) === seat) this.#seats.delete(sitting.id);
        throw error;
      });
      return await work(options);
    } finally {
      seat.conversations -= 1;
      seat.lastUsed = performance.now();
    }
  }

  /** Stops every conversation, and waits until all that was opened for them is closed. */
  async leave(): Promise<void> {
    this.#leaving = true;
    for (const { brake } of this.#seats.values()) brake.abort();
    await Promise.all(this.#watches);
  }

  #take(sitting: Sitting): Seat {
    const brake = new AbortController();
    setMaxListeners(0, brake.signal);
    if (this.#leaving) brake.abort();
    const opened = this.#open(sitting, brake.signal);
    const seat = { opened, brake, conversations: 0, lastUsed: performance.now() };
    this.#seats.set(sitting.id, seat);
    const watch: Promise<void> = this.#watch(sitting, seat)
      // A failure to open goes to the jobs, and one to close harms no conversation.
      .catch(() => {})
      .finally(() => this.#watches.delete(watch));
    this.#watches.add(watch);
    return seat;
  }

  async #open({ runId, limits }: Sitting, signal: AbortSignal): Seat["opened"] {
    const { database, log } = this;
    const run = await readRunHeader(log, runId);
    const { drive, close } = await equip(database, run, limits, this.equipment);
    const { fallback, prices } = run.settings;
    const ledger = sharedLedger(database, runId);
    const options = { ...drive, log, fallback, prices, budget: limits.budget, ledger, signal };
    return { options, close };
  }

  async #watch(sitting: Sitting, seat: Seat): Promise<void> {
    const { close } = await seat.opened;
    for (let over = false; !over || seat.conversations > 0; ) {
      await sleep(WATCH_EVERY_MS);
      const stop = this.#leaving ? null : await stopOf(this.database, sitting).catch(() => null);
      // A spent budget stops each conversation at its next call, and abandons no answer.
      if (stop && stop.reason !== "budget") seat.brake.abort();
      over = this.#leaving || stop !== null || performance.now() - seat.lastUsed > IDLE_MS;
    }
    this.#seats.delete(sitting.id);
    await close();
  }
}
