import { once } from "node:events";
import type { Action } from "../commands/define.js";
import { EXIT } from "../exit.js";
import { interruption } from "../interrupt.js";
import { loadCluster } from "../open-log.js";
import { say, warn } from "../output/output.js";

export const worker: Action = async (_, { log, target, baseUrl, concurrency, lease, reader }) => {
  const { startWorker } = await loadCluster(log, "A worker");
  const signal = interruption(
    "Handing back conversations once the calls under way are logged. Ctrl-C again stops at once.",
  );
  const running = await startWorker(log, {
    target,
    baseUrl,
    concurrency,
    reader,
    leaseMs: lease && lease * 1000,
    onEnded: (id) => say(`Conversation ${id} has ended.`),
    onWarning: warn,
  });
  say("Waiting for conversations.");
  if (!signal.aborted) await once(signal, "abort");
  await running.close();
  return EXIT.passed;
};
