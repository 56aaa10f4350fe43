import { setTimeout as sleep } from "node:timers/promises";
import type { Limiter } from "@doubleblind/models";
import type { Database } from "../database/database.js";

// Times are the server's, so that workers' clocks need not agree.
const ms = (parameter: string): string => `${parameter}::float8 * interval '1 millisecond'`;
const until = (time: string): string => `1000 * extract(epoch FROM ${time} - now())::float8 AS ms`;

const RESERVE = `
  INSERT INTO doubleblind.rate_limits AS known VALUES ($1, now() + ${ms("$2")}, now())
  ON CONFLICT (endpoint) DO UPDATE
    SET next_slot = greatest(known.next_slot, known.paused_until, now()) + ${ms("$2")}
  RETURNING ${until(`next_slot - ${ms("$2")}`)}`;

const PAUSE = `
  INSERT INTO doubleblind.rate_limits AS known VALUES ($1, now(), now() + ${ms("$2")})
  ON CONFLICT (endpoint) DO UPDATE
    SET paused_until = greatest(known.paused_until, excluded.paused_until)`;

const PAUSE_LEFT = `
  SELECT ${until("paused_until")} FROM doubleblind.rate_limits WHERE endpoint = $1`;

/** With no rate to keep, news of another worker's pause may be this late, and most calls ask nothing. */
const STALE_AFTER_MS = 250;

/** Settles as the work does, or with the signal's reason if that comes first. */
function unlessAborted(work: Promise<void>, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort, { once: true });
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

/** Spaces the requests of every worker to one endpoint, and holds them all back after a 429. */
export function sharedLimiter(
  database: Database,
  endpoint: string,
  requestsPerMinute: number | undefined,
): Limiter {
  let line = Promise.resolve();
  let pausing: Promise<unknown> = Promise.resolve();
  let clearUntil = 0;

  /** Waits for as long as a statement says, and answers whether it had to. */
  async function waited(sql: string, values: unknown[], signal?: AbortSignal): Promise<boolean> {
    signal?.throwIfAborted();
    await pausing;
    const [left] = await database.query<{ ms: number }>(sql, [endpoint, ...values]);
    if (!left || left.ms <= 0) return false;
    await sleep(Math.ceil(left.ms), undefined, { signal });
    return true;
  }

  async function takeSlot(signal: AbortSignal | undefined): Promise<void> {
    do {
      if (requestsPerMinute) await waited(RESERVE, [60_000 / requestsPerMinute], signal);
    } while (await waited(PAUSE_LEFT, [], signal)); // A pause has cancelled the slot.
  }

  async function waitOutPause(signal: AbortSignal | undefined): Promise<void> {
    if (performance.now() < clearUntil) return;
    const known = pausing;
    await takeSlot(signal);
    if (pausing === known) clearUntil = performance.now() + STALE_AFTER_MS;
  }

  return {
    acquire(signal) {
      if (!requestsPerMinute) return unlessAborted(waitOutPause(signal), signal);
      // One reservation at a time, so that a worker which stops leaves no long row of unused slots.
      const turn = line.then(() => takeSlot(signal));
      line = turn.catch(() => {});
      return unlessAborted(turn, signal);
    },
    pause(pauseMs) {
      clearUntil = 0;
      // If the server stays away, the next `acquire` says so.
      pausing = database.query(PAUSE, [endpoint, pauseMs]).catch(() => {});
    },
  };
}
