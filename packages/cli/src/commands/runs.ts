import type { Command } from "commander";
import type { Define } from "./define.js";
import * as flags from "./flags.js";

const actions = (): Promise<typeof import("../actions/run.js")> => import("../actions/run.js");

const drivingFlags = [
  flags.targetFlags,
  flags.engineFlags,
  flags.embeddingFlags,
  flags.voiceFlags,
  flags.judgeFlags,
  flags.endpointFlags,
  flags.checkFlags,
  flags.budgetFlags,
  flags.reportFlags,
  flags.logFlags,
];

export function defineRunCommands(program: Command, define: Define): void {
  program.commandsGroup("Hold conversations:");

  const run = program
    .command("run")
    .argument("[paths...]", "scenario files or folders")
    .description("run scenarios against a target, then score and report")
    .optionsGroup("Run:")
    .option("--trials <n>", "independent repeats of each scenario (default: 1)")
    .option("--targets <name=target...>", "several variants, in one table and under one budget")
    .option("--shard <i/n>", "hold only this part of the suite, for merge to join")
    .option("--queue", "leave the conversations to workers; needs a PostgreSQL log")
    .option("--replay <run>", "send that run's user messages again, instead of scenarios")
    .option("--dry-run", "count the calls, and make none");
  define(
    flags.withFlags(run, flags.newRunFlags, flags.rubricFlags, ...drivingFlags),
    "run scenarios/marcus-chen.yaml --target http://localhost:3000 --model gpt-5-mini",
    async () => (await actions()).run,
  );

  const resume = program
    .command("resume")
    .argument("[run]", "an id, a prefix or a label (default: the latest)")
    .description("finish a stopped run, and retry its errors")
    .option("--queue", "leave the conversations to workers; needs a PostgreSQL log");
  define(
    flags.withFlags(resume, ...drivingFlags),
    "resume --max-calls 500",
    async () => (await actions()).resume,
  );

  const fork = program
    .command("fork")
    .argument("<conversation>")
    .description("keep a conversation's first turns, and go on differently")
    .requiredOption("--at <turn>", "the last turn to keep");
  define(
    flags.withFlags(fork, flags.newRunFlags, flags.rubricFlags, ...drivingFlags),
    "fork 3f9a1c-1 --at 9 --target http://localhost:3001",
    async () => (await actions()).fork,
  );
}
