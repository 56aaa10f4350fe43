import type { Command } from "commander";
import type { Define } from "./define.js";
import * as flags from "./flags.js";

const actions = (): Promise<typeof import("../actions/logs.js")> => import("../actions/logs.js");

export function defineLogCommands(program: Command, define: Define): void {
  program.commandsGroup("Move logs:");

  const importing = program
    .command("import")
    .argument(
      "<file>",
      "JSON or JSON Lines: OpenAI, ShareGPT, AI SDK, OpenTelemetry, ChatGPT or Inspect",
    )
    .description("add real conversations to the log, to be scored")
    .option("--label <name>", "a name to find the run by");
  define(
    flags.withFlags(
      importing,
      flags.rubricFlags,
      flags.scenarioFlags("score them against a topic or a scenario, and report"),
      flags.checkFlags,
      flags.judgeFlags,
      flags.endpointFlags,
      flags.budgetFlags,
      flags.reportFlags,
      flags.logFlags,
    ),
    "import chats.jsonl --label production",
    async () => (await actions()).importFile,
  );

  const exporting = program
    .command("export")
    .argument("[run]")
    .description("print a run's events as JSON Lines")
    .option("--out <file>", "write to a file instead", (file) => [file]);
  define(
    flags.withFlags(exporting, flags.logFlags),
    "export > run.jsonl",
    async () => (await actions()).exportEvents,
  );

  const copy = program
    .command("copy")
    .argument("[run]")
    .description("copy a run to another log, safely even while it runs")
    .requiredOption("--to <log>", "the log to copy to")
    .option("--all", "every run in the log");
  define(
    flags.withFlags(copy, flags.logFlags),
    "copy --all --to backup.db",
    async () => (await actions()).copy,
  );

  const merge = program
    .command("merge")
    .argument("<logs...>")
    .description("add other logs to this one, joining shards into one run");
  define(
    flags.withFlags(merge, flags.jsonFlags, flags.logFlags),
    "merge shard-1.db shard-2.db",
    async () => (await actions()).merge,
  );
}
