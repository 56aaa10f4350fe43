import { LogError, messageOf } from "../errors.js";

const CAUSES: readonly [code: RegExp, cause: string][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, "cannot grow: the disk is full. Free some space and resume"],
  [/^SQLITE_(BUSY|LOCKED)/, "is locked by another program. Close that program and try again"],
  [
    /^(SQLITE_READONLY|EROFS|EACCES|EPERM)/,
    "is read-only. Allow writing to it, or use another log",
  ],
  [/^SQLITE_CORRUPT/, "is damaged. Restore it from a copy, or try `sqlite3 FILE .recover`"],
  [/^SQLITE_NOTADB/, "is not an SQLite database, or its header is damaged"],
  [/^(SQLITE_CANTOPEN|ENOTDIR|EEXIST)/, "cannot be opened. Check the path and its permissions"],
  [/^SQLITE_IOERR/, "could not be read or written: the disk may be full or failing"],
];

/** Puts a database or file system error into words that say what to do. */
export function explain(path: string, error: unknown): LogError {
  if (error instanceof LogError) return error;
  const code = error instanceof Error && "code" in error ? String(error.code) : "";
  const cause =
    error instanceof SyntaxError
      ? "is damaged: an event is not valid JSON"
      : (CAUSES.find(([pattern]) => pattern.test(code))?.[1] ?? `failed: ${messageOf(error)}`);
  return new LogError(`The log ${path} ${cause}.`, { cause: error });
}
