import type { Command } from "commander";

/** Adds a group of flags that several commands share. */
type Flags = (command: Command) => Command;

export const RUN = "an id, a prefix or a label (default: the latest)";

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const withFlags = (command: Command, ...groups: Flags[]): Command =>
  groups.reduce((sofar, add) => add(sofar), command);

export const configFlags: Flags = (command) =>
  command
    .optionsGroup("Files:")
    .option("--config <file>", "the usual flags (default: doubleblind.yaml, if there is one)");

export const logFlags: Flags = (command) =>
  configFlags(command).option("--log <file>", "the event log (default: .doubleblind/log.db)");

export const rubricFlags: Flags = (command) =>
  command
    .optionsGroup("Scoring:")
    .option("--rubric <file>", "what differs from the default rubric");

export const scenarioFlags =
  (description: string): Flags =>
  (command) =>
    command.optionsGroup("Scoring:").option("--scenario <file>", description, collect);

export const originalFlags: Flags = (command) =>
  command
    .optionsGroup("Scoring:")
    .option("--original", "as the run was first scored, whatever was saved since");

export const readerFlags: Flags = (command) =>
  command
    .optionsGroup("Scoring:")
    .option(
      "--reader [name]",
      "a local model reads what the rules are unsure of: a hub name or a folder",
    )
    .option("--no-reader", "leave it to the rules, whatever the run or the config file had");

export const checkFlags: Flags = (command) =>
  readerFlags(command).option("--checks <module>", "a module that exports custom checks");

export const judgeFlags: Flags = (command) =>
  command
    .optionsGroup("Models:")
    .option("--judge-model <name>", "rules on unsure rows, and on the rubric's questions")
    .option("--judge-base-url <url>", "the judge's own endpoint");

export const endpointFlags: Flags = (command) =>
  command
    .optionsGroup("Models:")
    .option("--base-url <url>", "an OpenAI-compatible endpoint (default: OPENAI_BASE_URL)")
    .option("--rate-limit <n>", "the most requests a minute to each model endpoint")
    .option("--timeout <seconds>", "the deadline of each call");

export const voiceFlags: Flags = (command) =>
  command
    .optionsGroup("Models:")
    .option("--model <name>", "voices every simulated role (default: scripted)")
    .option("--director-model <name>", "voices the director")
    .option("--persona-model <name>", "voices the persona and the students")
    .option("--director-base-url <url>", "the director's own endpoint")
    .option("--persona-base-url <url>", "the persona's own endpoint");

export const engineFlags: Flags = (command) =>
  command
    .optionsGroup("Target:")
    .option("--target-model <name>", "a reference system's model (default: its rule engine)")
    .option("--target-base-url <url>", "that model's own endpoint");

export const embeddingFlags: Flags = (command) =>
  command
    .optionsGroup("Target:")
    .option("--embedding-model <name>", "the companion's search model (default: full text)")
    .option("--embedding-base-url <url>", "that model's own endpoint");

export const targetFlags: Flags = (command) =>
  command
    .optionsGroup("Target:")
    .option("--target <target>", "a URL, a target file, a module or a reference system")
    .option("--target-rate-limit <n>", "the most messages a minute to the target");

export const budgetFlags: Flags = (command) =>
  command
    .optionsGroup("Limits:")
    .option("--concurrency <n>", "conversations at a time (default: 4)")
    .option("--max-calls <n>", "stop, resumably, once the run has made this many calls")
    .option("--max-tokens <n>", "or has used this many tokens")
    .option("--max-cost <amount>", "or has cost this much, at the run's prices");

export const newRunFlags: Flags = (command) =>
  command
    .optionsGroup("Run:")
    .option("--label <name>", "a name to find the run by")
    .option("--seed <n>", "varies the simulated people (default: 1)")
    .option("--no-fallback", "make a conversation invalid instead of sending a scripted line")
    .option("--prices <file>", "prices for a million tokens, by model");

export const formatFlags =
  (formats: string): Flags =>
  (command) =>
    command
      .optionsGroup("Report:")
      .option("--format <name>", `${formats}; repeatable`, collect)
      .option("--out <file>", "write a format to a file; repeatable", collect);

export const reportFlags = formatFlags("terminal, json, junit, markdown, csv or html");

export const jsonFlags: Flags = (command) =>
  command.optionsGroup("Report:").option("--format <name>", "terminal or json", collect);

export const authorFlags: Flags = (command) =>
  command.optionsGroup("Labels:").option("--by <name>", "who labels (default: your user name)");

export const reviewFlags: Flags = (command) =>
  authorFlags(command).option("--sample <n>", "sure rows to draw at random (default: 20)");

export const serverFlags: Flags = (command) =>
  command
    .optionsGroup("Server:")
    .option("--port <n>", "0 takes any free port")
    .option("--host <address>", "the address to listen on (default: 127.0.0.1)");
