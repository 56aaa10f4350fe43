import { InputError } from "@doubleblind/core";
import { sleep } from "./sleep.js";

/** Paces the requests to one endpoint, for everyone who shares it. */
export interface Limiter {
  /** Resolves when one request may go. Rejects with the signal's reason if it is aborted first. */
  acquire(signal?: AbortSignal): Promise<void>;
  /** Holds back every request for this long, as after a 429. */
  pause(ms: number): void;
}

/** How fast a limiter lets requests go. */
export interface LimiterOptions {
  /** Requests are spaced evenly. Without this, only `pause` holds them back. */
  requestsPerMinute?: number;
}

/** A limiter for this process. Requests go in the order in which they asked. */
export function createLimiter({ requestsPerMinute }: LimiterOptions = {}): Limiter {
  if (requestsPerMinute !== undefined && !(requestsPerMinute > 0)) {
    throw new InputError(`A rate limit must be above 0, and this one is ${requestsPerMinute}.`);
  }
  const gapMs = requestsPerMinute ? 60_000 / requestsPerMinute : 0;
  let nextSlot = 0;
  let pausedUntil = 0;

  return {
    async acquire(signal: AbortSignal | undefined): Promise<void> {
      signal?.throwIfAborted();
      let slot: number;
      do {
        const now = performance.now();
        slot = Math.max(now, nextSlot, pausedUntil);
        nextSlot = slot + gapMs;
        if (slot > now) await sleep(slot - now, signal);
      } while (slot < pausedUntil); // A pause that began meanwhile has cancelled the slot.
    },
    pause(ms: number): void {
      const until = performance.now() + ms;
      if (until > pausedUntil) pausedUntil = until;
    },
  };
}
