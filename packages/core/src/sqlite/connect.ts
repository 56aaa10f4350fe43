import { accessSync, constants, existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import Database from "better-sqlite3";
import { LogError } from "../errors.js";
import { LOG_FORMAT } from "../log/log.js";

export const IN_MEMORY = ":memory:";

/** "DBLD", so that we never take over somebody else's database. */
const APPLICATION_ID = 0x44424c44;

const SCHEMA = `
  CREATE TABLE events (
    position INTEGER PRIMARY KEY,
    stream TEXT NOT NULL,
    seq INTEGER NOT NULL,
    type TEXT NOT NULL,
    version INTEGER NOT NULL,
    at TEXT NOT NULL,
    data TEXT NOT NULL,
    UNIQUE (stream, seq)
  ) STRICT;
  CREATE INDEX first_events ON events (stream) WHERE seq = 1;
  CREATE TRIGGER refuse_update BEFORE UPDATE ON events
    BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
  CREATE TRIGGER refuse_delete BEFORE DELETE ON events
    BEGIN SELECT RAISE(ABORT, 'events are append-only'); END;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${LOG_FORMAT};
`;

/** True for a log, false for an empty database. Anything else is refused before any write. */
function isLog(db: Database.Database, path: string): boolean {
  const { id, format, tables } =
    db
      .prepare<[], { id: number; format: number; tables: number }>(
        `SELECT application_id AS id, user_version AS format,
           (SELECT count(*) FROM sqlite_schema) AS tables
         FROM pragma_application_id, pragma_user_version`,
      )
      .get() ?? {};
  if (id === 0 && tables === 0) return false;
  if (id !== APPLICATION_ID) {
    throw new LogError(`${path} is another program's database, not a Doubleblind log.`);
  }
  if (Number(format) > LOG_FORMAT) {
    throw new LogError(
      `The log ${path} has format ${format}, from a newer release; this one reads format ${LOG_FORMAT}. Upgrade Doubleblind.`,
    );
  }
  return true;
}

/** Checking reads every page, so damage in a larger log is left for the read that meets it. */
const LARGEST_CHECKED = 32 * 2 ** 20;

function refuseDamage(db: Database.Database, path: string): void {
  if (statSync(path).size > LARGEST_CHECKED) return;
  const finding = String(db.pragma("quick_check(1)", { simple: true }));
  if (finding !== "ok") throw new Database.SqliteError(finding, "SQLITE_CORRUPT");
}

function prepared(db: Database.Database, prepare: () => void): Database.Database {
  try {
    prepare();
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Closing a writable connection would fold a left-over WAL into a file that may not be ours. */
function vetWithoutWriting(path: string, timeout: number): void {
  const db = new Database(path, { readonly: true, timeout });
  try {
    isLog(db, path);
  } finally {
    db.close();
  }
}

/** SQLite does not wait for the lock that this change needs, so two creators can collide. */
function useWal(db: Database.Database, timeout: number): void {
  const PAUSE_MS = 10;
  const deadline = performance.now() + timeout;
  for (;;) {
    try {
      db.pragma("journal_mode = WAL");
      return;
    } catch (error) {
      const busy = error instanceof Database.SqliteError && error.code === "SQLITE_BUSY";
      if (!busy || performance.now() >= deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}

/** Opens or creates a log for writing. */
export function connect(path: string, timeout: number): Database.Database {
  // SQLite would take an empty name for a temporary file, and the run would vanish with it.
  if (path.trim() === "") throw new LogError("The log's path is empty. Name a file.");
  if (path !== IN_MEMORY) {
    mkdirSync(dirname(path), { recursive: true });
    if (existsSync(path)) accessSync(path, constants.W_OK);
    if (existsSync(path) && existsSync(`${path}-wal`)) vetWithoutWriting(path, timeout);
  }
  const db = new Database(path, { timeout });
  return prepared(db, () => {
    const exists = isLog(db, path);
    if (exists) refuseDamage(db, path);
    useWal(db, timeout);
    db.pragma("synchronous = FULL");
    // Asked again under the write lock, as another process may be creating the same file.
    if (!exists) db.transaction(() => isLog(db, path) || db.exec(SCHEMA)).immediate();
  });
}

function canWriteBeside(path: string): boolean {
  try {
    accessSync(dirname(path), constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** Opens a log that must exist, and never writes to it. */
export function connectReadOnly(path: string, timeout: number): Database.Database {
  if (!existsSync(path)) throw new LogError(`There is no log at ${path}. Run a scenario first.`);
  const db =
    canWriteBeside(path) || existsSync(`${path}-wal`)
      ? new Database(path, { readonly: true, timeout })
      : // Reading in WAL mode needs helper files beside the log. Where none can be made, read a
        // copy in memory whose two format bytes say "rollback journal".
        new Database(readFileSync(path).fill(1, 18, 20), { readonly: true });
  return prepared(db, () => {
    if (!isLog(db, path)) throw new LogError(`The log ${path} is empty. Run a scenario first.`);
  });
}
