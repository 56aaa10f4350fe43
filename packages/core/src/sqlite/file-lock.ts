import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";

/** Long enough to outlast a look by `isFileLocked`. */
const PATIENCE_MS = 100;

const lockFile = (logPath: string, name: string): string =>
  join(`${realpathSync(logPath)}-locks`, encodeURIComponent(name));

const isBusy = (error: unknown): boolean =>
  error instanceof Database.SqliteError && error.code === "SQLITE_BUSY";

/**
 * An exclusive transaction on an empty database beside the log. The operating system releases it
 * when the process dies, which no lock that we wrote down ourselves could promise.
 */
export function takeFileLock(logPath: string, name: string): (() => void) | undefined {
  const file = lockFile(logPath, name);
  mkdirSync(dirname(file), { recursive: true });
  const db = new Database(file, { timeout: PATIENCE_MS });
  try {
    db.pragma("journal_mode = MEMORY");
    db.exec("BEGIN EXCLUSIVE");
    return () => db.close();
  } catch (error) {
    db.close();
    if (isBusy(error)) return undefined;
    throw error;
  }
}

/** A held lock refuses even a reader. */
export function isFileLocked(logPath: string, name: string): boolean {
  const file = lockFile(logPath, name);
  if (!existsSync(file)) return false;
  const db = new Database(file, { readonly: true, timeout: 0 });
  try {
    db.pragma("schema_version");
    return false;
  } catch (error) {
    if (isBusy(error)) return true;
    throw error;
  } finally {
    db.close();
  }
}
