import { existsSync } from "node:fs";
import { InputError, type Log } from "@doubleblind/core";
import { messageOf } from "@doubleblind/core/internal";

type Cluster = typeof import("@doubleblind/cluster");

/** What Node cannot find, and what to install. A build from the git URL lacks only the libraries. */
const INSTALLS = [
  ["@doubleblind/cluster", "@doubleblind/cluster"],
  ["pg", "pg@8 bullmq@6"],
];

const isUrl = (location: string): boolean => /^[a-z][\w+.-]+:\/\//i.test(location);
const isPostgres = (location: string): boolean => /^postgres(ql)?:/i.test(location);

/** Loads the optional package for something that needs the log to be on PostgreSQL. */
export async function loadCluster(location: string, need: string): Promise<Cluster> {
  if (!isPostgres(location)) {
    throw new InputError(`${need} needs a log that machines can share: --log postgres://HOST/DB.`);
  }
  try {
    return await import("@doubleblind/cluster");
  } catch (error) {
    const missing = INSTALLS.find(([name]) => messageOf(error).includes(`package '${name}'`));
    if (!missing) throw error;
    throw new InputError(
      `${need} needs a package that is not installed. Add it beside the CLI:\n  npm install ${missing[1]}`,
    );
  }
}

async function open(location: string, readOnly: boolean): Promise<Log> {
  if (isPostgres(location)) {
    const { openPostgresLog } = await loadCluster(location, "A log on PostgreSQL");
    return openPostgresLog(location, { readOnly });
  }
  // Not quoted, and not taken for a path: it may hold a password.
  if (isUrl(location)) throw new InputError("A log is a file, or a postgres:// URL.");
  const { openLog } = await import("@doubleblind/core/sqlite");
  return openLog(location, { readOnly });
}

/**
 * A log whose file is not there yet. The first write makes it, so that a command that is refused
 * leaves none. A reader finds it empty until another process has written it.
 */
function unborn(path: string, readOnly: boolean): Log {
  let opening: Promise<Log> | undefined;
  const log = (): Promise<Log> => {
    opening ??= open(path, readOnly).catch((error) => {
      opening = undefined;
      throw error;
    });
    return opening;
  };
  const isEmpty = (): boolean => !opening && !existsSync(path);
  return {
    append: async (...args) => (await log()).append(...args),
    lock: async (name) => (await log()).lock(name),
    isLocked: async (name) => !isEmpty() && (await (await log()).isLocked?.(name)) === true,
    read: async (...args) => (isEmpty() ? [] : (await log()).read(...args)),
    streams: async (prefix) => (isEmpty() ? [] : (await log()).streams(prefix)),
    // A failure to open has been reported by the call that met it.
    close: async () => (await opening?.catch(() => undefined))?.close(),
  };
}

/** A log that is a file, and is not there. */
export const isMissing = (location: string): boolean => !isUrl(location) && !existsSync(location);

/** Findings quote conversations, so they are kept beside the log's file, and nowhere for a server's. */
export const cacheFolderOf = (location: string): string | undefined =>
  isUrl(location) ? undefined : `${location}-cache`;

/** Opens a log for the length of some work. To `watch` is to read one that may not be there yet. */
export async function withLog<T>(
  location: string,
  access: "read" | "watch" | "write",
  work: (log: Log) => Promise<T>,
): Promise<T> {
  const readOnly = access !== "write";
  const waits = access !== "read" && isMissing(location);
  const log = waits ? unborn(location, readOnly) : await open(location, readOnly);
  try {
    return await work(log);
  } finally {
    await log.close();
  }
}
