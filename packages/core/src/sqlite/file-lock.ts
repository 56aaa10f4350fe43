import { mkdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";

/**
 * An exclusive transaction on an empty database beside the log. The operating system releases it
 * when the process dies, which no lock that we wrote down ourselves could promise.
 */
export function takeFileLock(logPath: string, name: string): (() => void) | undefined {
  const folder = `${realpathSync(logPath)}-locks`;
  mkdirSync(folder, { recursive: true });
  const db = new Database(join(folder, encodeURIComponent(name)), { timeout: 0 });
  try {
    db.pragma("journal_mode = MEMORY");
    db.exec("BEGIN EXCLUSIVE");
    return () => db.close();
  } catch (error) {
    db.close();
    if (error instanceof Database.SqliteError && error.code === "SQLITE_BUSY") return undefined;
    throw error;
  }
}
