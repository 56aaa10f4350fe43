import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ThrowawayServer } from "../../../cluster/postgres/kit/server.js";
import { markdownTable } from "../markdown.js";
import { runScript, scriptArguments, wholeNumber } from "../script.js";
import { alone, type Load, queued } from "./measure.js";

const HEADINGS = [
  "workers",
  "conversations",
  "messages",
  "messages a second",
  "of the ceiling",
  "one process on SQLite",
  "appends a message",
  "bytes a message",
  "worker CPU ms a message",
  "server CPU ms a message",
  "load average",
];

async function rowFor(load: Load, cwd: string, server: ThrowawayServer): Promise<string[]> {
  const { conversations, messages, seconds, appends, bytes, workerCpuMs, serverCpuMs } =
    await queued(load, cwd, server);
  const busy = loadavg()[0] ?? 0;
  const single = await alone(load, cwd);
  const ceiling = (load.workers * load.concurrency * 1000) / load.latencyMs;
  return [
    load.workers,
    conversations,
    messages,
    (messages / seconds).toFixed(1),
    `${Math.round((100 * messages) / seconds / ceiling)}%`,
    (single.messages / single.seconds).toFixed(1),
    (appends / messages).toFixed(1),
    Math.round(bytes / messages),
    (workerCpuMs / messages).toFixed(1),
    (serverCpuMs / messages).toFixed(1),
    busy.toFixed(1),
  ].map(String);
}

await runScript(async () => {
  const { values } = parseArgs({
    args: scriptArguments(),
    options: {
      latency: { type: "string", default: "200" },
      concurrency: { type: "string", default: "10" },
    },
  });
  const latencyMs = wholeNumber("latency", values.latency);
  const concurrency = wholeNumber("concurrency", values.concurrency);

  const server = await ThrowawayServer.create({ fsync: true });
  const cwd = mkdtempSync(join(tmpdir(), "doubleblind-bench-"));
  try {
    const rows = [];
    for (const workers of [1, 2, 4]) {
      console.error(`Workers: ${workers}`);
      rows.push(await rowFor({ workers, concurrency, latencyMs }, cwd, server));
    }
    console.log(
      `${latencyMs} ms a message, ${concurrency} at a time a worker, ${availableParallelism()} cores\n`,
    );
    console.log(markdownTable(HEADINGS, rows));
  } finally {
    await server.destroy();
    rmSync(cwd, { recursive: true });
  }
});
