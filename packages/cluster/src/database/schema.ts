import { LOG_FORMAT, LogError } from "@doubleblind/core";
import type { ClientBase } from "pg";

// `data` is text because jsonb reorders keys, and refuses NUL and half a surrogate pair.
const SCHEMA = `
  CREATE SCHEMA IF NOT EXISTS doubleblind;
  CREATE TABLE doubleblind.log_format (version integer NOT NULL);
  INSERT INTO doubleblind.log_format VALUES (${LOG_FORMAT});

  CREATE TABLE doubleblind.events (
    position bigint GENERATED ALWAYS AS IDENTITY,
    stream text COLLATE "C" NOT NULL,
    seq integer NOT NULL,
    type text NOT NULL,
    version integer NOT NULL,
    at text NOT NULL,
    data text NOT NULL,
    append_id uuid NOT NULL,
    PRIMARY KEY (stream, seq)
  );
  CREATE INDEX first_events ON doubleblind.events (stream, position) WHERE seq = 1;
  CREATE FUNCTION doubleblind.refuse() RETURNS trigger LANGUAGE plpgsql
    AS $$ BEGIN RAISE EXCEPTION 'events are append-only'; END $$;
  CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON doubleblind.events
    EXECUTE FUNCTION doubleblind.refuse();

  CREATE TABLE doubleblind.sittings (
    run_id text PRIMARY KEY,
    id uuid NOT NULL,
    after_position bigint NOT NULL,
    limits json NOT NULL,
    stop_reason text,
    stop_detail json,
    calls float8 NOT NULL,
    tokens float8 NOT NULL,
    cost float8 NOT NULL
  );
  CREATE TABLE doubleblind.rate_limits (
    endpoint text PRIMARY KEY,
    next_slot timestamptz NOT NULL,
    paused_until timestamptz NOT NULL
  );
`;

/** True for a log, false for a database that has none. Anything else is refused before any write. */
async function hasLog(client: ClientBase, shown: string): Promise<boolean> {
  const tables = await client.query<{ tablename: string }>(
    "SELECT tablename FROM pg_tables WHERE schemaname = 'doubleblind'",
  );
  if (tables.rowCount === 0) return false;
  if (!tables.rows.some(({ tablename }) => tablename === "log_format")) {
    throw new LogError(
      `The schema "doubleblind" in ${shown} is another program's, not a log. Use another database.`,
    );
  }
  const { rows } = await client.query<{ version: number }>(
    "SELECT version FROM doubleblind.log_format WHERE version > $1",
    [LOG_FORMAT],
  );
  if (rows[0]) {
    throw new LogError(
      `The log ${shown} has format ${rows[0].version}, from a newer release; this one reads format ${LOG_FORMAT}. Upgrade Doubleblind.`,
    );
  }
  return true;
}

async function checkEncoding(client: ClientBase, shown: string): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>("SHOW server_encoding");
  const encoding = rows[0]?.server_encoding;
  // SQL_ASCII converts nothing, so it too gives back what it was given.
  if (encoding === "UTF8" || encoding === "SQL_ASCII") return;
  throw new LogError(
    `The database ${shown} is in ${encoding}, which cannot hold every reply. Create one with \`createdb --encoding UTF8\`.`,
  );
}

/** Checks the log's format, and creates the log unless it is only to be read. */
export async function prepare(client: ClientBase, shown: string, readOnly: boolean): Promise<void> {
  if (await hasLog(client, shown)) return;
  if (readOnly) throw new LogError(`There is no log at ${shown}. Run a scenario first.`);
  await checkEncoding(client, shown);
  await client.query("BEGIN; SELECT pg_advisory_xact_lock(hashtext('doubleblind schema'))");
  // Asked again under the lock, as workers often start together.
  if (!(await hasLog(client, shown))) await client.query(SCHEMA);
  await client.query("COMMIT");
}
