import type { ConversationResult, RunResult } from "@doubleblind/core";
import { classroomOf } from "../digest/classroom.js";
import { failures, worstFirst } from "../digest/tally.js";
import { duration, figure, timestamp } from "../text/figures.js";
import { clip } from "../text/printable.js";
import {
  checkLine,
  conversationName,
  joined,
  ownReason,
  runName,
  setup,
  verdictCounts,
} from "../text/wording.js";
import { writeClassroom } from "./assessment.js";
import { writeRescore } from "./flips.js";
import { LONGEST_CAUSE, totalOf, writeScorecard } from "./memory.js";
import { bold, dim, mark, Sheet, type TerminalOptions } from "./sheet.js";
import { writeActivity, writeScenarios, writeTallies } from "./statistics.js";

const MOST_SCORECARDS = 6;
const MOST_CLASSROOMS = 3;
const MOST_FAILURES = 10;
const MOST_ROWS_EACH = 8;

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

function writeFailures(sheet: Sheet, conversations: readonly ConversationResult[]): void {
  const unpassed = worstFirst(conversations).filter(({ verdict }) => verdict !== "pass");
  if (unpassed.length > 0) sheet.heading("Did not pass");
  for (const conversation of unpassed.slice(0, MOST_FAILURES)) {
    const { verdict, id, checks } = conversation;
    const failed = failures(checks);
    sheet.table([
      [mark(verdict, verdict), bold(conversationName(conversation)), totalOf(conversation)],
    ]);
    const reason = ownReason(conversation, failed.length);
    if (reason) sheet.text(clip(reason, LONGEST_CAUSE), 2);
    for (const check of failed.slice(0, MOST_ROWS_EACH)) {
      sheet.table([[mark("fail"), clip(checkLine(check), LONGEST_CAUSE)]], 2, 1);
    }
    sheet.more(failed.length, MOST_ROWS_EACH, 2);
    sheet.text(dim(`doubleblind show ${id}`), 2);
    sheet.blank();
  }
  sheet.more(unpassed.length, MOST_FAILURES);
}

function writeRunChecks(sheet: Sheet, result: RunResult): void {
  const failed = failures(result.checks);
  if (failed.length === 0) return;
  sheet.heading("Checks of the whole run");
  for (const check of failed.slice(0, MOST_FAILURES)) {
    sheet.table([[mark("fail"), joined([conversationName(check), checkLine(check)])]], 0, 1);
  }
  sheet.more(failed.length, MOST_FAILURES);
}

function writeVerdict(sheet: Sheet, { verdict, summary, stopped, runId }: RunResult): void {
  sheet.blank();
  sheet.table([[mark(verdict, verdict.toUpperCase()), bold(verdictCounts(summary.verdicts))]]);
  if (!stopped || stopped.reason === "finished") return;
  sheet.text(joined([`The run stopped early (${stopped.reason})`, stopped.detail], ": "));
  sheet.text(`To finish it: doubleblind resume ${runId}`);
}

/**
 * A run for a terminal. A small run is printed row by row; a large one is summarised, worst first,
 * in a length that does not grow with it.
 */
export function terminalReport(result: RunResult, options: TerminalOptions = {}): string {
  const sheet = new Sheet(options);
  const sittings = result.conversations.filter(({ kind }) => kind === "assessment");
  const others = result.conversations.filter(({ kind }) => kind !== "assessment");
  const assessments = worstFirst(result.scenarios).filter(({ kind }) => kind === "assessment");
  const small = others.length <= MOST_SCORECARDS;

  writeOpening(sheet, result);
  if (small) for (const conversation of others) writeScorecard(sheet, conversation);
  for (const { name } of assessments.slice(0, MOST_CLASSROOMS)) {
    writeClassroom(sheet, name, classroomOf(result, name));
  }
  if (!small || assessments.length > MOST_CLASSROOMS) writeTallies(sheet, result);
  writeFailures(sheet, small ? sittings : result.conversations);
  writeRunChecks(sheet, result);
  if (result.conversations.length > 1) writeScenarios(sheet, result);
  writeActivity(sheet, result);
  writeRescore(sheet, result);
  writeVerdict(sheet, result);
  return sheet.toString();
}
