import type Database from "better-sqlite3";
import { ConflictError } from "../errors.js";
import type { NewEvent } from "../log/log.js";

interface Append {
  stream: string;
  expectedSeq: number;
  rows: (NewEvent & { data: string })[];
  resolve(): void;
  reject(error: unknown): void;
}

/**
 * Commits all the appends of one turn of the event loop together. The sync to disk is what a commit
 * costs, so fifty conversations pay for it once.
 */
export class GroupCommit {
  #waiting: Append[] = [];
  readonly #commit: (appends: readonly Append[]) => Set<Append>;

  constructor(db: Database.Database) {
    const lastSeq = db
      .prepare<[string], number | null>("SELECT max(seq) FROM events WHERE stream = ?")
      .pluck();
    const insert = db.prepare(
      "INSERT INTO events (stream, seq, type, version, at, data) VALUES (?, ?, ?, ?, ?, ?)",
    );
    this.#commit = db.transaction((appends: readonly Append[]) => {
      const conflicts = new Set<Append>();
      for (const append of appends) {
        const { stream, expectedSeq, rows } = append;
        if ((lastSeq.get(stream) ?? 0) !== expectedSeq) {
          conflicts.add(append);
          continue;
        }
        rows.forEach(({ type, version, at, data }, index) => {
          insert.run(stream, expectedSeq + index + 1, type, version, at, data);
        });
      }
      return conflicts;
    }).immediate;
  }

  append(stream: string, expectedSeq: number, events: readonly NewEvent[]): Promise<void> {
    const rows = events.map((event) => ({ ...event, data: JSON.stringify(event.data) }));
    // Refused here, or it would fail the appends that share its commit.
    if (rows.some(({ data }) => data === undefined)) throw new TypeError("an event has no data");
    return new Promise((resolve, reject) => {
      const count = this.#waiting.push({ stream, expectedSeq, rows, resolve, reject });
      if (count === 1) setImmediate(() => this.flush());
    });
  }

  flush(): void {
    const appends = this.#waiting;
    this.#waiting = [];
    if (appends.length === 0) return;
    try {
      const conflicts = this.#commit(appends);
      for (const append of appends) {
        if (conflicts.has(append))
          append.reject(new ConflictError(append.stream, append.expectedSeq));
        else append.resolve();
      }
    } catch (error) {
      for (const append of appends) append.reject(error);
    }
  }
}
