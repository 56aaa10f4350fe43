import type { ConversationResult, RunResult } from "@doubleblind/core";
import { unsureRows } from "../digest/certainty.js";
import { gateLabel, ownReason, totalOf } from "../digest/outcome.js";
import { reasonBeside } from "../digest/reasons.js";
import { type Alike, alike, causeOf, pattern, repeatedRows } from "../digest/repeats.js";
import { failures, worstFirst } from "../digest/tally.js";
import { clip } from "../text/printable.js";
import { checkLine, conversationName, joined } from "../text/wording.js";
import { groupName, likewise, numbers, verdictMark } from "./labels.js";
import { LONGEST_CAUSE } from "./scorecards.js";
import { bold, dim, mark, type Sheet } from "./sheet.js";

const MOST_FAILURES = 10;
const MOST_ROWS_EACH = 8;

/** A fault of the connection is the same whoever was speaking. */
function likenessOf(one: ConversationResult): unknown {
  const { scenario, persona, verdict, checks } = one;
  if (verdict === "error") return causeOf(one);
  const why = verdict === "fail" ? gateLabel(one) : one.reason;
  return [scenario, persona, verdict, why, pattern(failures(checks))];
}

function writeFailure(
  sheet: Sheet,
  group: Alike<ConversationResult>,
  run: readonly ConversationResult[],
): void {
  const { first, all } = group;
  const rows = repeatedRows(failures(first.checks));
  const shown = rows.slice(0, MOST_ROWS_EACH);
  const agreed = !first.unfinished && all.every((one) => totalOf(one) === totalOf(first));
  const outcome = joined([agreed && totalOf(first), gateLabel(first)]);
  sheet.table([[verdictMark(first), bold(joined([groupName(group, run), outcome], "  "))]]);
  const reason =
    ownReason(first, rows.length) &&
    reasonBeside(
      first,
      shown.map((row) => row.first),
    );
  if (reason) sheet.text(clip(reason, LONGEST_CAUSE), 2);
  for (const row of shown) {
    const line = joined([clip(checkLine(row.first), LONGEST_CAUSE), likewise(row)], " ");
    sheet.table([[mark("fail"), line]], 2, 1);
  }
  sheet.more(rows.length, MOST_ROWS_EACH, 2);
  sheet.text(dim(`${all.length > 1 ? "The first of them: " : ""}doubleblind show ${first.id}`), 2);
  sheet.blank();
}

/** The conversations that did not pass, once for those that failed alike. */
export function writeFailures(
  sheet: Sheet,
  conversations: readonly ConversationResult[],
  run: readonly ConversationResult[],
): void {
  const unpassed = worstFirst(conversations).filter(({ verdict }) => verdict !== "pass");
  if (unpassed.length > 0) sheet.heading("Did not pass");
  const shown = alike(unpassed, likenessOf).slice(0, MOST_FAILURES);
  for (const group of shown) writeFailure(sheet, group, run);
  sheet.more(unpassed.length, shown.flatMap(({ all }) => all).length);
}

export function writeRunChecks(sheet: Sheet, result: RunResult): void {
  const failed = alike(failures(result.checks), (check) => [check.scenario, checkLine(check)]);
  if (failed.length === 0) return;
  sheet.heading("Checks of the whole run");
  for (const { first, all } of failed.slice(0, MOST_FAILURES)) {
    const name =
      all.length === 1
        ? conversationName(first)
        : joined([first.scenario, `trials ${numbers(all.map(({ trial }) => trial))}`]);
    sheet.table([[mark("fail"), joined([name, checkLine(first)])]], 0, 1);
  }
  sheet.more(failed.length, MOST_FAILURES);
}

/** Failures that were only guessed, in conversations that passed. Nothing else would print them. */
export function writeGuesses(sheet: Sheet, conversations: readonly ConversationResult[]): void {
  const guesses = conversations
    .filter(({ verdict }) => verdict === "pass")
    .flatMap((one) => unsureRows(failures(one.checks)).map((row) => ({ one, row })));
  if (guesses.length === 0) return;
  sheet.heading("Passed, but may have failed");
  for (const { one, row } of guesses.slice(0, MOST_ROWS_EACH)) {
    const line = joined([one.id, clip(checkLine(row), LONGEST_CAUSE)]);
    sheet.table([[mark("fail"), line]], 0, 1);
  }
  sheet.more(guesses.length, MOST_ROWS_EACH);
}
