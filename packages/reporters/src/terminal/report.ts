import type { RunResult, ScenarioResult } from "@doubleblind/core";
import { certaintyOf } from "../digest/certainty.js";
import { countUnfinished, verdictWord } from "../digest/reasons.js";
import { worstFirst } from "../digest/tally.js";
import { presentationOf, sectionsOf } from "../kinds.js";
import { duration, figure, timestamp } from "../text/figures.js";
import { fallbackNote, joined, runName, setup, verdictCounts } from "../text/wording.js";
import { writeFailures, writeGuesses, writeRunChecks } from "./failures.js";
import { writeRescore } from "./flips.js";
import { writeOrigins } from "./origins.js";
import { writeScorecards } from "./scorecards.js";
import { writeSection } from "./section.js";
import { bold, dim, mark, Sheet, type TerminalOptions } from "./sheet.js";
import { writeActivity, writeScenarios, writeTallies } from "./statistics.js";

const MOST_SCORECARDS = 6;
const MOST_WITH_SECTIONS = 3;

function writeOpening(sheet: Sheet, result: RunResult): void {
  const { messages, durationMs, engines, latency } = result.summary;
  const replies =
    latency && `replies: median ${duration(latency.medianMs)}, p95 ${duration(latency.p95Ms)}`;
  sheet.table([[bold(`Doubleblind run ${runName(result)}`), dim(timestamp(result.startedAt))]]);
  sheet.blank();
  sheet.table([
    ["Messages exchanged", figure(messages)],
    ["Total time", joined([duration(durationMs), replies])],
    ["Engines used", engines.join(", ") || "none reported"],
    ...setup(result),
  ]);
}

function writeVerdict(sheet: Sheet, result: RunResult): void {
  const { verdict, summary, stopped, conversations } = result;
  const counts = verdictCounts(summary.verdicts, countUnfinished(conversations));
  const { decided, doubt } = certaintyOf(result);
  sheet.blank();
  if (decided) sheet.text(dim(`Rows decided: ${decided}.`));
  if (doubt) {
    sheet.text({ text: `${doubt.summary} To settle that:`, tone: doubt.hangs ? "yellow" : "dim" });
    sheet.text(doubt.command, 2);
  }
  sheet.blank();
  const headline = bold(joined([counts, fallbackNote(summary.simulator)]));
  sheet.table([[mark(verdict, verdictWord(verdict, conversations).toUpperCase()), headline]]);
  if (!stopped || stopped.reason === "finished") return;
  sheet.text(joined([`The run stopped early (${stopped.reason})`, stopped.detail], ": "));
}

/**
 * A run for a terminal. A small run is printed row by row; a large one is summarised, worst first,
 * in a length that does not grow with it.
 */
export function terminalReport(result: RunResult, options: TerminalOptions = {}): string {
  const sheet = new Sheet(options);
  const byRows = (one: Pick<ScenarioResult, "kind">): boolean =>
    presentationOf(one).failsByRows === true;
  const { conversations, scenarios } = result;
  const carded = conversations.filter((one) => !byRows(one));
  const small = carded.length <= MOST_SCORECARDS;

  writeOpening(sheet, result);
  if (small) writeScorecards(sheet, carded, conversations);
  for (const section of sectionsOf(result, worstFirst(scenarios), MOST_WITH_SECTIONS)) {
    writeSection(sheet, section);
  }
  if (!small || scenarios.filter(byRows).length > MOST_WITH_SECTIONS) writeTallies(sheet, result);
  const uncarded = small ? conversations.filter(byRows) : conversations;
  writeFailures(sheet, uncarded, conversations);
  writeGuesses(sheet, uncarded);
  writeRunChecks(sheet, result);
  writeOrigins(sheet, result);
  if (result.conversations.length > 1) writeScenarios(sheet, result);
  writeActivity(sheet, result);
  writeRescore(sheet, result);
  writeVerdict(sheet, result);
  return sheet.toString();
}
