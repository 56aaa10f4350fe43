import { InputError, replySchema } from "@doubleblind/core";
import { installationFault, messageOf } from "@doubleblind/core/internal";
import Database from "better-sqlite3";
import { z } from "zod";
import { readingSchema } from "../knowledge/statement.js";

/** Marks the file as a companion's, so that no other database is written to. */
const APPLICATION_ID = 0x44424331;

const SCHEMA = `
  CREATE TABLE episodes (
    user TEXT NOT NULL, seq INTEGER NOT NULL, position TEXT NOT NULL, key TEXT, body TEXT NOT NULL,
    PRIMARY KEY (user, seq), UNIQUE (user, key)
  ) STRICT;
  CREATE INDEX episodes_by_position ON episodes (position);
  PRAGMA application_id = ${APPLICATION_ID};`;

const episodeSchema = z.object({
  sessionId: z.string(),
  message: z.string(),
  sentAt: z.string().optional(),
  /** The message is the assistant's, from an ingested chat. It can be found, and teaches nothing. */
  own: z.boolean().optional(),
  reading: readingSchema,
  reply: replySchema,
  embedding: z.object({ model: z.string(), vector: z.array(z.number()) }).optional(),
});
/** One message, what it taught and the reply: a single row, so all of it is kept or none. */
export type Episode = z.infer<typeof episodeSchema>;

/** A place in one user's history. */
export interface Place {
  /** How many episodes lie before it. */
  seq: number;
  /** A hash of those episodes, which is also the snapshot token. */
  position: string;
}

export const START: Place = { seq: 0, position: "start" };

function open(path: string): Database.Database {
  const fault = installationFault(Database, import.meta.url);
  if (fault) throw new InputError(fault);
  let db: Database.Database | undefined;
  try {
    db = new Database(path, { timeout: 10_000 });
    claim(db);
    db.pragma("journal_mode = WAL");
    db.pragma("synchronous = FULL");
    db.pragma("secure_delete = ON");
    return db;
  } catch (cause) {
    db?.close();
    const problem = `Cannot use ${path} as the companion's store: ${messageOf(cause)}.`;
    throw new InputError(`${problem} Name a new file in a folder that exists.`, { cause });
  }
}

function claim(db: Database.Database): void {
  db.transaction(() => {
    if (db.pragma("application_id", { simple: true }) === APPLICATION_ID) return;
    if (db.prepare("SELECT 1 FROM sqlite_schema").get()) throw new Error("it holds other data");
    db.exec(SCHEMA);
  }).immediate();
}

/** Every user's episodes, in SQLite. */
export class Store {
  readonly #db: Database.Database;
  readonly #statements = new Map<string, Database.Statement<unknown[], Place & { body: string }>>();

  constructor(path: string) {
    this.#db = open(path);
  }

  get inMemory(): boolean {
    return this.#db.memory;
  }

  #sql(text: string): Database.Statement<unknown[], Place & { body: string }> {
    const statement = this.#statements.get(text) ?? this.#db.prepare(text);
    this.#statements.set(text, statement);
    return statement;
  }

  /** The end of a user's history. */
  end(user: string): Place {
    const sql = "SELECT seq, position FROM episodes WHERE user = ? ORDER BY seq DESC LIMIT 1";
    return this.#sql(sql).get(user) ?? START;
  }

  /** The episodes after a place, or nothing if the user's history no longer passes through it. */
  after(user: string, place: Place): { place: Place; episode: Episode }[] | undefined {
    const sql = "SELECT seq, position, body FROM episodes WHERE user = ? AND seq >= ? ORDER BY seq";
    const rows = this.#sql(sql).all(user, place.seq);
    if (place.seq > 0 && rows.shift()?.position !== place.position) return undefined;
    return rows.map(({ body, ...at }) => ({ place: at, episode: parse(body) }));
  }

  byKey(user: string, key: string): Episode | undefined {
    const row = this.#sql("SELECT body FROM episodes WHERE user = ? AND key = ?").get(user, key);
    return row && parse(row.body);
  }

  /** False if another writer has moved the user's history on from `from`, or has used the key. */
  append(user: string, from: Place, position: string, episode: Episode, key?: string): boolean {
    const insert = this.#sql("INSERT INTO episodes VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING");
    const body = JSON.stringify(episode);
    const write = (): boolean =>
      this.end(user).position === from.position &&
      insert.run(user, from.seq + 1, position, key ?? null, body).changes === 1;
    return this.#db.transaction(write).immediate();
  }

  /** Makes a user's history a copy of the one that ends at `position`, if there still is one. */
  copy(position: string, user: string): boolean {
    const source = this.#sql(`
      WITH found AS (SELECT user, seq FROM episodes WHERE position = ? LIMIT 1)
      SELECT e.seq, e.position, e.key, e.body FROM episodes e, found
      WHERE e.user = found.user AND e.seq <= found.seq`);
    const insert = this.#sql("INSERT INTO episodes VALUES (@user, @seq, @position, @key, @body)");
    const write = (): boolean => {
      const rows = source.all(position);
      if (rows.length === 0 && position !== START.position) return false;
      this.remove(user);
      for (const row of rows) insert.run({ ...row, user });
      return true;
    };
    return this.#db.transaction(write).immediate();
  }

  remove(user: string): void {
    this.#sql("DELETE FROM episodes WHERE user = ?").run(user);
  }

  close(): void {
    this.#db.close();
  }
}

function parse(body: string): Episode {
  return episodeSchema.parse(JSON.parse(body));
}
