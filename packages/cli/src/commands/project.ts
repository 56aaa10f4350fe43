import type { Command } from "commander";
import type { Define } from "./define.js";
import * as flags from "./flags.js";
import { defineGenerators } from "./generators.js";

const project = (): Promise<typeof import("../actions/project.js")> =>
  import("../actions/project.js");
export function defineProjectCommands(program: Command, define: Define): void {
  program.commandsGroup("Write tests:");

  const init = program
    .command("init")
    .argument("[folder]", "default: this one")
    .description("start a project with a scenario, a rubric and a target file")
    .option("--kind <kind>", "memory (the default), assessment, task or tutoring");
  define(init, "init && doubleblind run", async () => (await project()).init);

  const validate = program
    .command("validate")
    .argument("[paths...]", "files or folders")
    .description("check files; with --target, also send it one message")
    .option("--target <target>", "a URL, a target file, a module or a reference system")
    .option("--timeout <seconds>", "how long to wait for it (default: 120)");
  define(
    flags.withFlags(validate, flags.checkFlags, flags.jsonFlags, flags.configFlags),
    "validate scenarios --target target.yaml",
    async () => (await project()).validate,
  );

  defineGenerators(program, define);

  const convert = program
    .command("convert")
    .argument("<file>", "a LoCoMo or LongMemEval file")
    .description("write memory scenarios from a public benchmark")
    .option("--out <folder>", "where to write them", (folder) => [folder]);
  define(
    convert,
    "convert locomo10.json --out locomo",
    async () => (await import("../actions/convert.js")).convert,
  );

  const judge = program.command("judge").description("measure a judge");
  judge.addHelpText("after", "\nExample:\n  doubleblind judge check --judge-model gpt-5-mini");
  const measure = judge
    .command("check")
    .argument(
      "[file]",
      "labelled cases (.jsonl), or a memory scenario or a topic to plant answers for",
    )
    .description("ask a judge about your labelled rows, or about planted answers");
  define(
    flags.withFlags(measure, flags.judgeFlags, flags.endpointFlags, flags.jsonFlags),
    "judge check --judge-model gpt-5-mini",
    async () => (await import("../actions/check-judge.js")).checkJudge,
  );
}
