import type {
  JobProgress,
  PostgresConnectionOptions,
  PostgresQueueBackend,
  Processor,
  Queue,
  Worker,
} from "bullmq";
import type { ClientBase } from "pg";
import type { Database } from "../database/database.js";
import { explain } from "../database/failures.js";

/** All that a job carries. The rest is in the log. */
export interface ConversationJob {
  id: string;
}

type Backend = PostgresQueueBackend;
type Connection = PostgresConnectionOptions;
type Data = ConversationJob;

export type JobQueue = Queue<Data, void, string, Data, void, string, Backend, Connection>;
export type JobWorker = Worker<Data, void, string, Backend, JobProgress, Connection>;

const QUEUE = "doubleblind-conversations";

/** A conversation that has outlived this many workers is probably what kills them. */
const MOST_STALLS = 10;
const LOOK_AGAIN_SECONDS = 5;

const SCHEMA = "doubleblind_queue";

/**
 * BullMQ names its schema in a startup option, which PgBouncer refuses. The URL's own `options`
 * outrank that one, even when empty, and the schema is then set by a statement.
 */
function connectionTo({ address: { config } }: Database): Connection {
  const url = new URL(config.connectionString ?? "");
  url.searchParams.set("options", url.searchParams.get("options") ?? "");
  const onConnect = (client: ClientBase): Promise<unknown> =>
    client.query(`SET search_path = ${SCHEMA}`);
  const pool = { ...config, connectionString: url.href, max: 2, onConnect };
  return { ...pool, schema: SCHEMA, migrate: true };
}

async function ready<T extends JobQueue | JobWorker>(database: Database, client: T): Promise<T> {
  try {
    await client.waitUntilReady();
    return client;
  } catch (error) {
    await client.close();
    throw explain(database.address.shown, error);
  }
}

// BullMQ is loaded only here, so that reading a log does not wait for it.

export async function openQueue(database: Database): Promise<JobQueue> {
  const { createPostgresBackend, Queue } = await import("bullmq");
  const connection = connectionTo(database);
  const queue: JobQueue = new Queue(QUEUE, { connection }, createPostgresBackend);
  // These are idle connections being lost. A call that fails, throws.
  queue.on("error", () => {});
  return ready(database, queue);
}

/** A worker that takes no job until it is told to run. */
export async function openWorker(
  database: Database,
  options: { concurrency: number; leaseMs: number; onError: (error: Error) => void },
  process: Processor<Data, void>,
): Promise<JobWorker> {
  const { createPostgresBackend, Worker } = await import("bullmq");
  class Watchful extends Worker<Data, void, string, Backend, JobProgress, Connection> {
    // After a lost connection BullMQ waits this long for a notice, which it may just have missed.
    override get maximumBlockTimeout(): number {
      return LOOK_AGAIN_SECONDS;
    }
  }
  const worker = new Watchful(
    QUEUE,
    process,
    {
      connection: connectionTo(database),
      autorun: false,
      concurrency: options.concurrency,
      lockDuration: options.leaseMs,
      stalledInterval: Math.ceil(options.leaseMs / 4),
      maxStalledCount: MOST_STALLS,
      drainDelay: LOOK_AGAIN_SECONDS,
      runRetryDelay: 500,
    },
    createPostgresBackend,
  );
  worker.on("error", options.onError);
  return ready(database, worker);
}
