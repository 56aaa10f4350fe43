import type { Command } from "commander";
import type { Define } from "./define.js";
import * as flags from "./flags.js";

const actions = (): Promise<typeof import("../actions/labels.js")> =>
  import("../actions/labels.js");

const scoring = [flags.rubricFlags, flags.checkFlags, flags.jsonFlags, flags.logFlags];

export function defineReviewCommands(program: Command, define: Define): void {
  program.commandsGroup("Have the last word:");

  const review = program
    .command("review")
    .argument("[run]", flags.RUN)
    .description("label the rows that most need a person");
  define(
    flags.withFlags(review, flags.reviewFlags, ...scoring),
    "review --sample 50",
    async () => (await import("../actions/review.js")).review,
  );

  const label = program
    .command("label")
    .argument("<conversation>", "an id, or a number in the latest run")
    .description("overrule or confirm one row")
    .requiredOption("--check <id>", "the row's check")
    .option("--subject <subject>", "its subject, if the check has several rows")
    .option("--turn <n>", "its turn, likewise")
    .option("--nth <n>", "which of several rows that are alike in all that")
    .option("--status <status>", "pass or fail")
    .option("--withdraw", "take the row's label back")
    .option("--reason <text>", "why");
  define(
    flags.withFlags(label, flags.authorFlags, ...scoring),
    "label 3f9a1c-1 --check recall --subject pets/dog_name --status pass",
    async () => (await import("../actions/label.js")).label,
  );

  const labels = program
    .command("labels")
    .argument("[run]", flags.RUN)
    .description("list a run's labels with their history, or export them")
    .option("--all", "every run in the log")
    .option("--cases <file>", "write them as cases for `judge check`");
  define(
    flags.withFlags(labels, ...scoring),
    "labels --all --cases cases.jsonl",
    async () => (await actions()).labels,
  );

  const agreement = program
    .command("agreement")
    .argument("[run]", flags.RUN)
    .description("how often rules, reader and judge agree with the labels")
    .option("--all", "every run in the log");
  define(
    flags.withFlags(agreement, ...scoring),
    "agreement --all",
    async () => (await actions()).agreement,
  );
}
