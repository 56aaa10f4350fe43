import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runResultSchema } from "@doubleblind/core";
import { Command } from "../../../cluster/postgres/kit/command.js";
import { sql, type ThrowawayServer } from "../../../cluster/postgres/kit/server.js";
import { slowTarget } from "./slow-target.js";

const SCENARIO = fileURLToPath(
  new URL("../../../../scenarios/second-thoughts.yaml", import.meta.url),
);

/** Conversations for each slot, so that taking the next job is part of what is measured. */
const WAVES = 3;

const SIZE = `
  SELECT count(DISTINCT append_id) AS appends, pg_total_relation_size('doubleblind.events') AS bytes
  FROM doubleblind.events`;

export interface Load {
  workers: number;
  /** For each worker. */
  concurrency: number;
  latencyMs: number;
}

export interface Throughput {
  conversations: number;
  messages: number;
  seconds: number;
}

/** What a run cost the workers and the database. */
export interface Footprint {
  appends: number;
  bytes: number;
  workerCpuMs: number;
  serverCpuMs: number;
}

/** The CPU time of processes and of their children that have ended. Only Linux tells. */
function cpuMs(...processes: { pid: number | undefined }[]): number {
  const TICK_MS = 10;
  return processes
    .map(({ pid }) => `/proc/${pid}/stat`)
    .flatMap((path) =>
      existsSync(path) ? readFileSync(path, "utf8").split(" ").slice(13, 17) : "?",
    )
    .reduce((total, ticks) => total + TICK_MS * Number(ticks), 0);
}

async function timeRun(load: Load, cwd: string, flags: readonly string[]): Promise<Throughput> {
  const conversations = WAVES * load.workers * load.concurrency;
  const target = await slowTarget(load.latencyMs);
  const suite = [SCENARIO, "--target", target.url, "--trials", String(conversations)];
  const run = new Command(["run", ...suite, "--format", "json", ...flags], { cwd });
  await run.exited.finally(target.close);
  const result = run.stdout ? runResultSchema.parse(JSON.parse(run.stdout)) : undefined;
  if (!result || result.stopped || result.summary.verdicts.error > 0) {
    throw new Error(`The run did not finish:\n${run.stderr}`);
  }
  return { conversations, ...target.read() };
}

/** The same load in one process, on SQLite. */
export function alone(load: Load, cwd: string): Promise<Throughput> {
  return timeRun(load, cwd, ["--concurrency", String(load.workers * load.concurrency)]);
}

/** A queued run in an empty database, with workers that are already waiting. */
export async function queued(
  load: Load,
  cwd: string,
  server: ThrowawayServer,
): Promise<Throughput & Footprint> {
  const url = await server.newDatabase();
  const flags = ["worker", "--log", url, "--concurrency", String(load.concurrency)];
  const workers = Array.from({ length: load.workers }, () => new Command(flags, { cwd }));
  const dismiss = async (): Promise<void> => {
    for (const worker of workers) worker.signal("SIGTERM");
    await Promise.all(workers.map(({ exited }) => exited));
  };
  try {
    for (const worker of workers) await worker.says("Waiting for conversations");
    const before = { workers: cpuMs(...workers), server: cpuMs(server) };
    const throughput = await timeRun(load, cwd, ["--log", url, "--queue"]);
    const workerCpuMs = cpuMs(...workers) - before.workers;
    // A connection's time is added to the server's once it has closed.
    await dismiss();
    const [row] = await sql(url, SIZE);
    const size = { appends: Number(row?.appends), bytes: Number(row?.bytes) };
    return { ...throughput, ...size, workerCpuMs, serverCpuMs: cpuMs(server) - before.server };
  } finally {
    await dismiss();
  }
}
