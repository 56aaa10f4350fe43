import type { Command } from "commander";
import type { Define } from "./define.js";
import * as flags from "./flags.js";

export function defineReferenceCommands(program: Command, define: Define): void {
  program.commandsGroup("Reference systems:");

  const serve = program
    .command("serve")
    .argument("<system>", "companion, assessor or clerk")
    .argument("[topics...]", "topic files for the assessor to list")
    .description("serve a reference system over the HTTP protocol")
    .option("--store <file>", "where the companion keeps what it learns (default: in memory)");
  define(
    flags.withFlags(
      serve,
      flags.serverFlags,
      flags.engineFlags,
      flags.embeddingFlags,
      flags.endpointFlags,
    ),
    "serve companion --port 3000",
    async () => (await import("../actions/serve.js")).serve,
  );

  const sit = program
    .command("sit")
    .argument("[topic]", "a topic file (default: the Turing Test)")
    .description("sit an assessment yourself, in the terminal")
    .option("--turns <n>", "the most answers (default: 8)");
  define(
    flags.withFlags(sit, flags.engineFlags, flags.endpointFlags),
    "sit",
    async () => (await import("../actions/sit.js")).sit,
  );
}
