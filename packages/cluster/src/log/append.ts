import { randomUUID } from "node:crypto";
import { ConflictError, type NewEvent } from "@doubleblind/core";
import type { Pool } from "pg";
import { codeOf } from "../database/failures.js";

const UNIQUE_VIOLATION = "23505";

const LAST_SEQ = "SELECT coalesce(max(seq), 0) AS seq FROM doubleblind.events WHERE stream = $1";

// One statement and no transaction, so that a writer which freezes holds no lock.
const INSERT_SQL = `
  INSERT INTO doubleblind.events (stream, seq, append_id, type, version, at, data)
  SELECT $1, $2::integer + n, $3, type, version, at, data
  FROM unnest($4::text[], $5::integer[], $6::text[], $7::text[])
    WITH ORDINALITY AS added (type, version, at, data, n)
  WHERE $2::integer = (${LAST_SEQ})`;

/** Named, so that each connection plans it once. */
const INSERT = { name: "append", text: INSERT_SQL };

const OURS = `
  SELECT FROM doubleblind.events WHERE stream = $1 AND seq = $2::integer + 1 AND append_id = $3`;

function serialise({ data }: NewEvent): string {
  const text: string | undefined = JSON.stringify(data);
  if (text === undefined) throw new TypeError("an event has no data");
  return text;
}

/**
 * Fixes an append's data now, and gives work that can be done any number of times. The append has
 * an id, by which a writer that never heard the answer tells its own events from a rival's.
 */
export function appending(
  stream: string,
  expectedSeq: number,
  events: readonly NewEvent[],
): (pool: Pool) => Promise<void> {
  const key = [stream, expectedSeq, randomUUID()];
  const columns = [
    events.map(({ type }) => type),
    events.map(({ version }) => version),
    events.map(({ at }) => at),
    events.map(serialise),
  ];

  async function landed(pool: Pool): Promise<boolean> {
    if (events.length === 0) {
      return (await pool.query<{ seq: number }>(LAST_SEQ, [stream])).rows[0]?.seq === expectedSeq;
    }
    try {
      if ((await pool.query({ ...INSERT, values: [...key, ...columns] })).rowCount) return true;
    } catch (error) {
      if (codeOf(error) !== UNIQUE_VIOLATION) throw error;
    }
    return (await pool.query(OURS, key)).rowCount === 1;
  }

  return async (pool) => {
    if (!(await landed(pool))) throw new ConflictError(stream, expectedSeq);
  };
}
