import type { Command } from "commander";
import type { Define } from "./define.js";
import * as flags from "./flags.js";

const generate = (): Promise<typeof import("../actions/generate.js")> =>
  import("../actions/generate.js");

const generating = (command: Command): Command =>
  command
    .option("--seed <n>", "the same seed gives the same result (default: 1)")
    .option("--format <name>", "yaml or json (default: as --out is named, else yaml)", (name) => [
      name,
    ])
    .option("--out <file>", "write to a file instead of standard output", (file) => [file]);

export function defineGenerators(program: Command, define: Define): void {
  const topic = program.command("topic").description("generate or check a fictional topic");
  topic.addHelpText("after", "\nExample:\n  doubleblind topic new --seed 7");

  const newTopic = generating(topic.command("new").description("generate a topic from a seed"))
    .option("--family <name>", "the kind of topic, such as method, protocol or market")
    .option("--topic-version <n>", "1 gives a list of facts (default: 2, a mechanism)")
    .option("--portions <n>", "how many questions")
    .option("--difficulty <level>", "harder topics combine facts and apply rules")
    .option("--handout [file]", "write the study text to a file, or print it instead of the topic")
    .option("--model <name>", "writes the twin, or the prose of a version 1 topic")
    .option("--like <file>", "write a fictional twin of this topic; needs --model")
    .option("--theme <text>", "a setting for the model's prose");
  define(
    flags.withFlags(newTopic, flags.endpointFlags, flags.judgeFlags, flags.readerFlags),
    "topic new --seed 7 --out seven.topic.yaml --handout seven.md",
    async () => (await generate()).newTopic,
  );

  const check = topic
    .command("check")
    .argument("<file>")
    .description("look for given-away answers, and ask a model closed-book")
    .option("--model <name>", "the model that must not already know the topic");
  define(
    flags.withFlags(
      check,
      flags.endpointFlags,
      flags.judgeFlags,
      flags.readerFlags,
      flags.jsonFlags,
    ),
    "topic check seven.topic.yaml --model gpt-5-mini",
    async () => (await import("../actions/check-topic.js")).checkTopicFile,
  );

  const persona = program.command("persona").description("generate a memory scenario");
  persona.addHelpText("after", "\nExample:\n  doubleblind persona new --seed 7");
  const newPersona = generating(persona.command("new").description("generate a life from a seed"))
    .option("--messages <n>", "the length of the schedule, up to 1000")
    .option("--sessions <n>", "how many chat sessions")
    .option("--culture <name>", "where the person is from")
    .option("--days <n>", "spread it over this many days, with plans, forgetting and probes")
    .option("--filler <file>", "take small talk from the user messages of these transcripts")
    .option("--describe <text>", "have a model write the life of this person; needs --model")
    .option("--model <name>", "writes the life that --describe asks for");
  define(
    flags.withFlags(newPersona, flags.endpointFlags),
    "persona new --seed 7 --messages 40 --out life.yaml",
    async () => (await import("../actions/new-persona.js")).newPersona,
  );
}
