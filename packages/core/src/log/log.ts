/** The version of the log's layout. A log of a later format is refused. */
export const LOG_FORMAT = 1;

/** An event on its way into a log. */
export interface NewEvent {
  type: string;
  version: number;
  /** An ISO 8601 time, for people. Order is by `seq` alone. */
  at: string;
  /** Plain JSON. */
  data: unknown;
}

/** An event as a log holds it. */
export interface StoredEvent extends NewEvent {
  stream: string;
  /** Its place in the stream, counted from 1. */
  seq: number;
}

/** Part of a stream. Both ends are included. */
export interface Range {
  from?: number;
  to?: number;
}

/** Append-only streams of events. Methods throw `LogError`. */
export interface Log {
  /**
   * Adds all of the events or none, and resolves once they are durable. Throws `ConflictError`
   * unless the stream ends at `expectedSeq`, which is 0 for a new stream.
   */
  append(stream: string, expectedSeq: number, events: readonly NewEvent[]): Promise<void>;
  /** Events in order. A stream that does not exist is empty. */
  read(stream: string, range?: Range): Promise<StoredEvent[]>;
  /** The streams whose names start with `prefix`, oldest first. */
  streams(prefix: string): Promise<string[]>;
  /**
   * Takes a named lock and answers with its release, or with nothing if it is held. A lock dies
   * with its process.
   */
  lock(name: string): Promise<(() => Promise<void>) | undefined>;
  /** Whether anyone holds the lock, without taking it. A store that lacks this cannot tell a killed run from a live one. */
  isLocked?(name: string): Promise<boolean>;
  /** Waits for appends under way. */
  close(): Promise<void>;
}
