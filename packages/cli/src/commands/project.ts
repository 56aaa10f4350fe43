import type { Command } from "commander";
import type { Define } from "./define.js";
import * as flags from "./flags.js";

const project = (): Promise<typeof import("../actions/project.js")> =>
  import("../actions/project.js");
const generate = (): Promise<typeof import("../actions/generate.js")> =>
  import("../actions/generate.js");

const generating = (command: Command): Command =>
  command
    .option("--seed <n>", "the same seed gives the same result (default: 1)")
    .option("--format <name>", "yaml or json (default: as --out is named, else yaml)", (name) => [
      name,
    ])
    .option("--out <file>", "write to a file instead of standard output", (file) => [file]);

function defineGenerators(program: Command, define: Define): void {
  const topic = program.command("topic").description("generate or check a fictional topic");
  topic.addHelpText("after", "\nExample:\n  doubleblind topic new --seed 7");

  const newTopic = generating(topic.command("new").description("generate a topic from a seed"))
    .option("--family <name>", "the kind of topic, such as procedure or organism")
    .option("--portions <n>", "how many questions")
    .option("--difficulty <level>", "harder topics combine facts and apply rules")
    .option("--handout [file]", "write the study text to a file, or print it instead of the topic")
    .option("--model <name>", "writes the prose around the seeded facts")
    .option("--theme <text>", "a setting for the model's prose");
  define(
    flags.withFlags(newTopic, flags.endpointFlags),
    "topic new --seed 7 --out seven.topic.yaml --handout seven.md",
    async () => (await generate()).newTopic,
  );

  const check = topic
    .command("check")
    .argument("<file>")
    .description("look for given-away answers, and ask a model closed-book")
    .option("--model <name>", "the model that must not already know the topic");
  define(
    flags.withFlags(check, flags.endpointFlags, flags.jsonFlags),
    "topic check seven.topic.yaml --model gpt-5-mini",
    async () => (await import("../actions/measure.js")).checkTopicFile,
  );

  const persona = program.command("persona").description("generate a memory scenario");
  persona.addHelpText("after", "\nExample:\n  doubleblind persona new --seed 7");
  const newPersona = generating(persona.command("new").description("generate a life from a seed"))
    .option("--messages <n>", "the length of the schedule, up to 1000")
    .option("--sessions <n>", "how many chat sessions")
    .option("--culture <name>", "where the person is from");
  define(
    newPersona,
    "persona new --seed 7 --messages 40 --out life.yaml",
    async () => (await generate()).newPersona,
  );
}

export function defineProjectCommands(program: Command, define: Define): void {
  program.commandsGroup("Write tests:");

  const init = program
    .command("init")
    .argument("[folder]", "default: this one")
    .description("start a project with a scenario, a rubric and a target file");
  define(init, "init && doubleblind run", async () => (await project()).init);

  const validate = program
    .command("validate")
    .argument("[paths...]", "files or folders")
    .description("check files; with --target, also send it one message")
    .option("--target <target>", "a URL, a target file, a module, companion or assessor")
    .option("--timeout <seconds>", "how long to wait for it (default: 120)");
  define(
    flags.withFlags(validate, flags.checkFlags, flags.jsonFlags, flags.configFlags),
    "validate scenarios --target target.yaml",
    async () => (await project()).validate,
  );

  defineGenerators(program, define);

  const judge = program.command("judge").description("measure a judge");
  judge.addHelpText("after", "\nExample:\n  doubleblind judge check --judge-model gpt-5-mini");
  const measure = judge
    .command("check")
    .argument("[file]", "a memory scenario or a topic to plant answers for")
    .description("ask a judge about planted right, wrong and vague answers");
  define(
    flags.withFlags(measure, flags.judgeFlags, flags.endpointFlags, flags.jsonFlags),
    "judge check --judge-model gpt-5-mini",
    async () => (await import("../actions/measure.js")).checkJudge,
  );

  program.commandsGroup("Reference systems:");

  const serve = program
    .command("serve")
    .argument("<system>", "companion or assessor")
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
