import type { Command } from "commander";
import type { Define } from "./define.js";
import * as flags from "./flags.js";
import { RUN } from "./flags.js";

const actions = (): Promise<typeof import("../actions/results.js")> =>
  import("../actions/results.js");

const reading = [flags.rubricFlags, flags.checkFlags, flags.logFlags];
const judging = [flags.judgeFlags, flags.endpointFlags, flags.budgetFlags, flags.reportFlags];

export function defineResultCommands(program: Command, define: Define): void {
  program.commandsGroup("Read results:");

  const report = program.command("report").argument("[run]", RUN).description("report a run again");
  define(
    flags.withFlags(report, flags.reportFlags, flags.originalFlags, ...reading),
    "report --format html --out report.html",
    async () => (await actions()).report,
  );

  const rescore = program
    .command("rescore")
    .argument("[run]", RUN)
    .description("replay a run under a new rubric or truth, and show what flipped")
    .option("--save", "report the run this way from now on")
    .option("--all", "every run in the log")
    .option("--model <name>", "the same as --judge-model")
    .option("--offline", "call no judge: use its stored verdicts only");
  define(
    flags.withFlags(
      rescore,
      flags.scenarioFlags("a corrected scenario or topic, or a folder of scenarios; repeatable"),
      flags.originalFlags,
      ...reading,
      ...judging,
    ),
    "rescore --all --rubric strict.yaml",
    async () => (await actions()).rescore,
  );

  const compare = program
    .command("compare")
    .argument("<before>")
    .argument("<after>")
    .argument("[more...]", "further variants, each paired with the first")
    .description("pair two or more runs, with regressions first")
    .option("--model <name>", "the same as --judge-model")
    .option("--offline", "call no judge: use its stored verdicts only");
  define(
    flags.withFlags(compare, ...reading, ...judging),
    "compare main my-branch",
    async () => (await import("../actions/compare.js")).compare,
  );

  const runs = program.command("runs").description("list the runs in the log");
  define(
    flags.withFlags(runs, flags.formatFlags("terminal, json or csv"), flags.logFlags),
    "runs",
    async () => (await actions()).runs,
  );

  const show = program
    .command("show")
    .argument("<conversation>", "an id, or a number in the latest run")
    .description("print a transcript with its nudges and checks")
    .option("--prompts", "add exactly what each agent was shown");
  define(
    flags.withFlags(show, flags.jsonFlags, flags.originalFlags, ...reading),
    "show 3f9a1c-1",
    async () => (await actions()).show,
  );

  const audit = program
    .command("audit")
    .argument("[run]", RUN)
    .description("check that no agent saw what it must not");
  define(
    flags.withFlags(audit, flags.jsonFlags, flags.logFlags),
    "audit",
    async () => (await import("../actions/audit.js")).audit,
  );

  const view = program
    .command("view")
    .description("browse the log, and follow a run live")
    .option("--review", "take labels too, one key a row");
  define(
    flags.withFlags(view, flags.reviewFlags, flags.serverFlags, ...reading),
    "view --port 4100",
    async () => (await import("../actions/view.js")).view,
  );
}
