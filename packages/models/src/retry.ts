import { CallError } from "@doubleblind/core";

const LONGEST_BACKOFF_MS = 30_000;
/** A longer Retry-After is a daily quota, which is better reported than slept through. */
const LONGEST_WAIT_MS = 300_000;

/** How long to wait after so many earlier `failures`, for models and targets alike. */
export function retryWaitMs(error: CallError, failures: number, firstWaitMs = 500): number {
  const { message, status, retryAfterMs, undelivered } = error;
  // The jitter keeps conversations that failed together from coming back together.
  const backoff = Math.min(firstWaitMs * 2 ** failures, LONGEST_BACKOFF_MS);
  const waitMs = retryAfterMs ?? backoff * (1 - Math.random() / 4);
  if (waitMs <= LONGEST_WAIT_MS) return waitMs;
  const advice = `It asks for a wait of ${Math.ceil(waitMs / 60_000)} minutes.`;
  throw new CallError(`${message} ${advice}`, { kind: "fatal", status, retryAfterMs, undelivered });
}
