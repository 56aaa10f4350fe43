import type { Command } from "commander";
import type { Define } from "./define.js";
import * as flags from "./flags.js";

export function defineClusterCommands(program: Command, define: Define): void {
  program.commandsGroup("Many machines:");

  const worker = program
    .command("worker")
    .description("hold the conversations that `run --queue` puts in a PostgreSQL log")
    .option("--target <target>", "a target file or a module, for runs that test one")
    .option("--base-url <url>", "the models' endpoint (default: the one that each run names)")
    .option("--concurrency <n>", "conversations at a time (default: 4)")
    .option("--lease <seconds>", "silence after which others take over (default: 30)");
  define(
    flags.withFlags(worker, flags.readerFlags, flags.logFlags),
    "worker --log postgres://db.internal/evals --concurrency 20",
    async () => (await import("../actions/worker.js")).worker,
  );
}
