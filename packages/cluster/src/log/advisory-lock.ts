import pg, { type ClientConfig } from "pg";

const RETAKE_EVERY_MS = 250;
const KEY = "hashtextextended('doubleblind lock ' || $1, 0)";

/** Gives a row if the lock is held. The server lists a key in two halves. */
export const HOLDERS = `
  SELECT FROM pg_locks JOIN pg_database ON pg_database.oid = database
  WHERE locktype = 'advisory' AND granted AND objsubid = 1 AND datname = current_database()
    AND ((classid::bigint << 32) | objid::bigint) = ${KEY}`;

/** A connection that holds the lock, or nothing if another does. */
async function holder(config: ClientConfig, name: string): Promise<pg.Client | undefined> {
  // An error is followed by "end", which is where a loss is handled.
  const client = new pg.Client(config).on("error", () => {});
  let taken = false;
  try {
    await client.connect();
    const sql = `SELECT WHERE pg_try_advisory_lock(${KEY})`;
    taken = (await client.query(sql, [name])).rowCount === 1;
    return taken ? client : undefined;
  } finally {
    if (!taken) await client.end();
  }
}

/**
 * Takes a lock on a connection of its own, so that it dies with this process. A restart of the
 * server frees every lock, and this one is taken again as soon as it can be.
 */
export async function takeAdvisoryLock(
  config: ClientConfig,
  name: string,
): Promise<(() => Promise<void>) | undefined> {
  let client: pg.Client | undefined;
  let retaking: Promise<void> | undefined;
  let timer: NodeJS.Timeout | undefined;
  let released: Promise<void> | undefined;

  function hold(next: pg.Client | undefined): void {
    client = next;
    if (next) next.once("end", () => hold(undefined));
    else if (!released) timer = setTimeout(retake, RETAKE_EVERY_MS);
  }
  function retake(): void {
    retaking = holder(config, name).then(hold, () => hold(undefined));
  }
  async function release(): Promise<void> {
    clearTimeout(timer);
    await retaking;
    // Hanging up frees it too, but not by the time that the next caller asks.
    await client?.query(`SELECT pg_advisory_unlock(${KEY})`, [name]).catch(() => {});
    await client?.end();
  }

  const first = await holder(config, name);
  if (!first) return undefined;
  hold(first);
  return () => {
    released ??= release();
    return released;
  };
}
