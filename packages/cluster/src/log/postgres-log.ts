import { type Log, LogError, type StoredEvent } from "@doubleblind/core";
import { Database, type PostgresLogOptions } from "../database/database.js";
import { explain } from "../database/failures.js";
import { HOLDERS, takeAdvisoryLock } from "./advisory-lock.js";
import { appending } from "./append.js";

const READ = `
  SELECT stream, seq, type, version, at, data FROM doubleblind.events
  WHERE stream = $1 AND seq BETWEEN $2::bigint AND $3::bigint ORDER BY seq`;

const STREAMS = `
  SELECT stream FROM doubleblind.events
  WHERE seq = 1 AND stream >= $1 AND stream < $2 ORDER BY position`;

/** The log in an open database. Closing the log closes the database. */
export function logIn(database: Database, readOnly = false): Log {
  const { shown, config } = database.address;
  const locks = new Set<() => Promise<void>>();
  const explained = async <T>(work: () => Promise<T>): Promise<T> => {
    try {
      return await work();
    } catch (error) {
      throw explain(shown, error);
    }
  };

  return {
    append: (stream, expectedSeq, events) =>
      explained(() => {
        if (readOnly) throw new LogError(`The log ${shown} was opened only for reading.`);
        return database.patiently(appending(stream, expectedSeq, events));
      }),
    read: (stream, { from = 1, to = Number.MAX_SAFE_INTEGER } = {}) =>
      explained(async () => {
        const rows = await database.query<StoredEvent & { data: string }>(READ, [stream, from, to]);
        return rows.map((row): StoredEvent => ({ ...row, data: JSON.parse(row.data) }));
      }),
    async streams(prefix) {
      const range = [prefix, `${prefix}\u{10ffff}`];
      return (await database.query<{ stream: string }>(STREAMS, range)).map((row) => row.stream);
    },
    async lock(name) {
      const release = await database.patiently(() => takeAdvisoryLock(config, name));
      if (!release) return undefined;
      locks.add(release);
      return () => release().finally(() => locks.delete(release));
    },
    isLocked: async (name) => (await database.query(HOLDERS, [name])).length > 0,
    async close() {
      await database.close();
      await Promise.all([...locks].map((release) => release()));
    },
  };
}

/** Opens the log in a PostgreSQL database, creating its tables if need be. */
export async function openPostgresLog(url: string, options: PostgresLogOptions = {}): Promise<Log> {
  return logIn(await Database.open(url, options), options.readOnly);
}
