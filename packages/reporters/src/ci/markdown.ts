import type { Comparison, Flip, RunResult } from "@doubleblind/core";
import { certaintyOf } from "../digest/certainty.js";
import { orderFlips } from "../digest/flips.js";
import { countUnfinished } from "../digest/reasons.js";
import { failures, worstFirst } from "../digest/tally.js";
import { sectionsOf } from "../kinds.js";
import type { Cell, Section } from "../section.js";
import { duration, figure, money, percent, plural, points, range } from "../text/figures.js";
import {
  COMPARISON_STATUS,
  COMPARISONS,
  checkCause,
  checkName,
  conversationName,
  fallbackNote,
  flipSubject,
  joined,
  MARKS,
  runName,
  setup,
  shift,
  simulatorSummary,
  verdictCounts,
} from "../text/wording.js";
import { variantBlocks } from "../variants/markdown.js";
import { variantTable } from "../variants/table.js";
import { code, document, markedCode, section, table } from "./markdown-document.js";

function flipTable(flips: readonly Flip[]): string {
  return table(["Conversation", "What", "Before", "After", "Cause"], orderFlips(flips), (flip) =>
    [conversationName(flip), flipSubject(flip), flip.before, flip.after, flip.cause].map(code),
  );
}

function scenarioTable({ scenarios }: RunResult): string {
  const head = ["Scenario", "Verdict", "Score", "Trials passed", "95% interval", "pass^k", "Flaky"];
  return table(head, worstFirst(scenarios), ({ name, verdict, score, trials, passK, flaky }) => [
    code(name),
    `${MARKS[verdict]} ${verdict}`,
    score ? percent(score.mean) : "",
    points(trials),
    range(trials.interval),
    passK.length > 1 ? `${percent(passK.at(-1) ?? 0)} (k = ${passK.length})` : "",
    flaky.length > 0 ? plural(flaky.length, "check") : "",
  ]);
}

function failureSections(result: RunResult): string[] {
  const conversations = worstFirst(result.conversations);
  const rows = [
    ...failures(result.checks).map((check) => ({ name: conversationName(check), check })),
    ...conversations.flatMap((conversation) =>
      failures(conversation.checks).map((check) => ({
        name: conversationName(conversation),
        check,
      })),
    ),
  ];
  const unpassed = table(
    ["Conversation", "Verdict", "Why", "Transcript"],
    conversations.filter(({ verdict }) => verdict !== "pass"),
    (conversation) => [
      code(conversationName(conversation)),
      `${MARKS[conversation.verdict]} ${conversation.verdict}`,
      code(conversation.reason),
      code(`doubleblind show ${conversation.id}`),
    ],
  );
  const failed = table(["Conversation", "Check", "Cause"], rows, ({ name, check }) =>
    [name, checkName(check), checkCause(check)].map(code),
  );
  return [section("Did not pass", unpassed), section("Failed checks", failed)];
}

function kindSection({ title, scenario, head, rows, folded = [], note }: Section): string {
  const tableOf = (some: Cell[][]): string => table(head, some, (row) => row.map(markedCode), 30);
  const more = `<details><summary>${folded.length} more</summary>\n\n${tableOf(folded)}\n\n</details>`;
  const body = [tableOf(rows), folded.length > 0 && more, note && markedCode(note)];
  return section(`${title} in ${code(scenario)}`, joined(body, "\n\n"));
}

/** A run in Markdown that fits a pull request comment or a step summary, whatever its size. */
export function markdownReport(result: RunResult): string {
  const { verdict, summary, stopped, rescore } = result;
  const { decided, doubt } = certaintyOf(result);
  const spend = table(
    ["Role", "Model", "Calls", "Tokens in", "Tokens out", "Cost"],
    summary.spend,
    ({ role, model, calls, usage, cost }) => [
      code(role),
      code(model),
      figure(calls),
      usage ? figure(usage.input) : "",
      usage ? figure(usage.output) : "",
      cost === undefined ? "" : money(cost),
    ],
  );
  return document([
    joined([`## ${MARKS[verdict]} Doubleblind: ${verdict}`, fallbackNote(summary.simulator)]),
    `**${verdictCounts(summary.verdicts, countUnfinished(result.conversations))}** · ${plural(summary.messages, "message")} in ${duration(summary.durationMs)}`,
    joined([
      `Run ${code(runName(result))}`,
      ...setup(result).map(([label, value]) => `${label} ${code(value)}`),
    ]),
    stopped && stopped.reason !== "finished"
      ? `> The run stopped early (${stopped.reason}). ${code(stopped.detail)}`
      : "",
    decided && `Rows decided: ${decided}.`,
    doubt ? `> ${doubt.summary} To settle that: ${code(doubt.command)}` : "",
    scenarioTable(result),
    rescore
      ? section(
          `Rescored from ${code(rescore.before.rubric)}, which gave ${rescore.before.verdict}`,
          flipTable(rescore.flips) || "Nothing flipped.",
        )
      : "",
    ...failureSections(result),
    ...sectionsOf(result, worstFirst(result.scenarios), 3).map(kindSection),
    section("Simulator and cost", `Simulator: ${simulatorSummary(summary.simulator)}.`),
    spend,
  ]);
}

/** A comparison in Markdown that fits a pull request comment, with regressions first. */
export function markdownComparison(comparison: Comparison): string {
  const { verdict, before, after, pairs, unpaired, passRate, score } = comparison;
  const label = (of: Comparison["verdict"]): string =>
    `${MARKS[COMPARISON_STATUS[of]]} ${COMPARISONS[of]}`;
  const facts = [
    `Before: ${code(runName(before))}; after: ${code(runName(after))}; rubric: ${code(comparison.rubric)}`,
    joined([plural(pairs, "pair"), unpaired > 0 && `${figure(unpaired)} left unpaired`], ", "),
    passRate && `Pass rate: ${shift(passRate)}`,
    score && `Score: ${shift(score)}`,
    ...comparison.differences.slice(0, 10).map((difference) => `Differed: ${code(difference)}`),
  ];
  return document([
    `## Doubleblind comparison: ${label(verdict)}`,
    code(comparison.reason),
    `- ${joined(facts, "\n- ")}`,
    table(["Scenario", "Verdict", "Pairs", "Pass rate", "Score"], comparison.scenarios, (row) => [
      code(row.name),
      label(row.verdict),
      figure(row.pairs),
      shift(row.passRate),
      shift(row.score),
    ]),
    ...(comparison.variants ? variantBlocks(variantTable(comparison.variants)) : []),
    section("What flipped", flipTable(comparison.flips)),
  ]);
}
