import type { Log } from "@doubleblind/core";

/** Opens a log for the length of some work. */
export async function withLog<T>(
  location: string,
  access: "read" | "write",
  work: (log: Log) => Promise<T>,
): Promise<T> {
  const { openLog } = await import("@doubleblind/core/sqlite");
  const log = await openLog(location, { readOnly: access === "read" });
  try {
    return await work(log);
  } finally {
    await log.close();
  }
}
