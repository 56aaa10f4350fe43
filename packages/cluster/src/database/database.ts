import { setTimeout as sleep } from "node:timers/promises";
import { LogError } from "@doubleblind/core";
import pg, { type QueryResultRow } from "pg";
import { type Address, addressOf } from "./address.js";
import { explain, willPass } from "./failures.js";
import { prepare } from "./schema.js";

/** How to open a log on PostgreSQL. */
export interface PostgresLogOptions {
  /** The log must exist, and is never changed. */
  readOnly?: boolean;
  /** How long to wait for a server that has gone away to come back. Defaults to a minute. */
  patienceMs?: number;
}

/** Every statement is short and commits by itself, so a few connections serve many conversations. */
const CONNECTIONS = 4;
const LONGEST_PAUSE_MS = 1000;

/** A connection that is lost while idle is replaced when it is next needed. */
const ignore = (): void => {};

/** A pool of connections that rides out a restart. It throws only `LogError`. */
export class Database {
  readonly #pool: pg.Pool;
  readonly #underWay = new Set<Promise<unknown>>();
  #closed: Promise<void> | undefined;

  private constructor(
    readonly address: Address,
    private readonly patienceMs: number,
  ) {
    this.#pool = new pg.Pool({ ...address.config, max: CONNECTIONS });
    this.#pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  }

  /** The first connection is tried once, so that a wrong address is reported at once. */
  static async open(url: string, options: PostgresLogOptions = {}): Promise<Database> {
    const database = new Database(addressOf(url), options.patienceMs ?? 60_000);
    const { shown } = database.address;
    try {
      const client = await database.#pool.connect();
      await prepare(client, shown, options.readOnly ?? false).finally(() => client.release());
      return database;
    } catch (error) {
      await database.close();
      throw explain(shown, error);
    }
  }

  /** A statement whose answer is lost is run again, so running it twice must do no harm. */
  query<Row extends QueryResultRow>(text: string, values: unknown[]): Promise<Row[]> {
    return this.patiently(async (pool) => (await pool.query<Row>(text, values)).rows);
  }

  /** Does some work, and does it again for as long as the server may be on its way back. */
  async patiently<T>(work: (pool: pg.Pool) => Promise<T>): Promise<T> {
    if (this.#closed) throw new LogError(`The log ${this.address.shown} is closed.`);
    const result = this.#retry(work);
    this.#underWay.add(result);
    return result.finally(() => this.#underWay.delete(result));
  }

  async #retry<T>(work: (pool: pg.Pool) => Promise<T>): Promise<T> {
    let deadline: number | undefined;
    for (let pauseMs = 25; ; pauseMs = Math.min(2 * pauseMs, LONGEST_PAUSE_MS)) {
      try {
        return await work(this.#pool);
      } catch (error) {
        deadline ??= performance.now() + this.patienceMs;
        if (!willPass(error) || performance.now() >= deadline) {
          throw explain(this.address.shown, error);
        }
        await sleep(pauseMs);
      }
    }
  }

  /** Waits for work under way. */
  close(): Promise<void> {
    this.#closed ??= Promise.allSettled(this.#underWay).then(() => this.#pool.end());
    return this.#closed;
  }
}
