import type {
  JobProgress,
  PostgresConnectionOptions,
  PostgresQueueBackend,
  Processor,
  Queue,
  Worker,
} from "bullmq";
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

const connectionTo = ({ address }: Database): Connection => ({
  ...address.config,
  schema: "doubleblind_queue",
  migrate: true,
  max: 2,
});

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
