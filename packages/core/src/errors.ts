/** An argument or a file is wrong. Nothing was called and nothing was written. */
export class InputError extends Error {
  override readonly name: string = "InputError";
}

/** How a failed call should be handled. */
export interface CallFailure {
  /**
   * `transient`: trying again may work. `permanent`: this call will keep failing.
   * `fatal`: every call will fail (a bad key, no credit), so the whole run stops.
   */
  kind: "transient" | "permanent" | "fatal";
  /** True only when the other side certainly did not act, as with a refused connection or a 429. */
  undelivered?: boolean;
  /** The HTTP status, where there was one. */
  status?: number;
  /** How long the server asked us to wait. */
  retryAfterMs?: number;
  cause?: unknown;
}

/** A model or a target did not answer. The message holds no secret. */
export class CallError extends Error {
  override readonly name = "CallError";
  readonly kind: CallFailure["kind"];
  readonly undelivered: boolean;
  readonly status: number | undefined;
  readonly retryAfterMs: number | undefined;

  constructor(message: string, failure: CallFailure) {
    super(message, { cause: failure.cause });
    this.kind = failure.kind;
    this.undelivered = failure.undelivered ?? false;
    this.status = failure.status;
    this.retryAfterMs = failure.retryAfterMs;
  }
}

/** The log cannot be opened, read or written. */
export class LogError extends Error {
  override readonly name: string = "LogError";
}

/** Another writer appended to the stream first. The loser must stop. */
export class ConflictError extends LogError {
  override readonly name = "ConflictError";

  constructor(stream: string, expectedSeq: number) {
    super(`Another process is writing to ${stream}, which no longer ends at event ${expectedSeq}.`);
  }
}

/** The message of anything that can be thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
