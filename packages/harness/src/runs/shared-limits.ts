import { createLimiter, type Limiter } from "@doubleblind/models";
import { driveRun, type Ledger } from "@doubleblind/runner";
import { CONCURRENCY, localLedger } from "@doubleblind/runner/internal";
import pLimit from "p-limit";
import type { RunOptions } from "./options.js";

type Shared = Required<Pick<RunOptions, "limiterFor" | "driver">> & { ledger: Ledger };

/** Holds several runs to one budget, one concurrency, and one rate for each endpoint. */
export function sharedLimits({
  concurrency = CONCURRENCY,
  limiterFor,
}: Partial<RunOptions>): Shared {
  // First come, first served, so the runs advance together and a stop leaves pairs to compare.
  const inTurn = pLimit(concurrency);
  const limiters = new Map<string, Limiter>();
  return {
    ledger: localLedger(),
    driver: (run, options) => driveRun(run, { ...options, inTurn }),
    limiterFor(endpoint, requestsPerMinute) {
      const limiter =
        limiters.get(endpoint) ??
        limiterFor?.(endpoint, requestsPerMinute) ??
        createLimiter({ requestsPerMinute });
      limiters.set(endpoint, limiter);
      return limiter;
    },
  };
}
