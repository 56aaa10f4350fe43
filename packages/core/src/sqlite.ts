import Database from "better-sqlite3";
import { LogError } from "./errors.js";
import type { Log, StoredEvent } from "./log/log.js";
import { installationFault } from "./sqlite/binary.js";
import { connect, connectReadOnly, IN_MEMORY } from "./sqlite/connect.js";
import { explain } from "./sqlite/failures.js";
import { isFileLocked, takeFileLock } from "./sqlite/file-lock.js";
import { GroupCommit } from "./sqlite/group-commit.js";

/** How to open an SQLite log. */
export interface OpenLogOptions {
  /** The file must exist, and is never changed. */
  readOnly?: boolean;
  /** How long to wait for another program's write. Defaults to 5 seconds. */
  busyTimeoutMs?: number;
}

type Row = [seq: number, type: string, version: number, at: string, data: string];

/** Opens the log in a file, creating it and its folder if need be. `:memory:` keeps no file. */
export async function openLog(path: string, options: OpenLogOptions = {}): Promise<Log> {
  const fault = installationFault(Database, import.meta.url);
  if (fault) throw new LogError(fault);

  const explained = async <T>(work: () => T | Promise<T>): Promise<T> => {
    try {
      return await work();
    } catch (error) {
      throw explain(path, error);
    }
  };

  return explained((): Log => {
    const db = (options.readOnly ? connectReadOnly : connect)(path, options.busyTimeoutMs ?? 5000);
    const commits = new GroupCommit(db);
    const select = db
      .prepare<[string, number, number], Row>(
        `SELECT seq, type, version, at, data FROM events
         WHERE stream = ? AND seq BETWEEN ? AND ? ORDER BY seq`,
      )
      .raw();
    const names = db
      .prepare<[string, string], string>(
        `SELECT stream FROM events INDEXED BY first_events
         WHERE seq = 1 AND stream >= ? AND stream < ? ORDER BY position`,
      )
      .pluck();
    const locks = new Map<string, () => void>();

    return {
      append: (stream, expectedSeq, events) =>
        explained(() => commits.append(stream, expectedSeq, events)),
      read: (stream, { from = 1, to = Number.MAX_SAFE_INTEGER } = {}) =>
        explained(() =>
          select.all(stream, from, to).map(([seq, type, version, at, data]): StoredEvent => {
            return { stream, seq, type, version, at, data: JSON.parse(data) };
          }),
        ),
      streams: (prefix) => explained(() => names.all(prefix, `${prefix}\u{10ffff}`)),
      lock: (name) =>
        explained(() => {
          if (locks.has(name)) return undefined;
          const release = path === IN_MEMORY ? (): void => {} : takeFileLock(path, name);
          if (!release) return undefined;
          locks.set(name, release);
          return async () => {
            // Called again, it must not forget the lock's next holder.
            if (locks.get(name) === release) locks.delete(name);
            release();
          };
        }),
      isLocked: (name) =>
        explained(() => locks.has(name) || (path !== IN_MEMORY && isFileLocked(path, name))),
      close: () =>
        explained(() => {
          commits.flush();
          for (const release of locks.values()) release();
          db.close();
        }),
    };
  });
}
