export type { PostgresLogOptions } from "./database/database.js";
export { openPostgresLog } from "./log/postgres-log.js";
export { type QueueOptions, queueDriver } from "./queue/driver.js";
export { type RunningWorker, startWorker, type WorkerOptions } from "./worker/worker.js";
