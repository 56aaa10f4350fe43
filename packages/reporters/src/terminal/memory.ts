import type { CheckResult, ConversationResult } from "@doubleblind/core";
import { groupBy, rowsPassed } from "../digest/tally.js";
import { points } from "../text/figures.js";
import { clip } from "../text/printable.js";
import {
  checkCause,
  confidenceLabel,
  conversationName,
  gradeLabel,
  joined,
  titleOf,
} from "../text/wording.js";
import { bold, dim, mark, type Sheet, type Span } from "./sheet.js";

export const LONGEST_CAUSE = 400;
const MOST_ROWS = 60;

function rowOf(check: CheckResult): Span[] {
  const { status, subject, actual, expected, evidence, reason, confidence, turn } = check;
  const held = clip(actual ?? expected ?? evidence ?? reason ?? "", LONGEST_CAUSE);
  const detail = joined(
    [
      status === "pass" ? held : clip(checkCause(check), LONGEST_CAUSE),
      confidence !== undefined && `(${confidenceLabel(check)} ${confidence.toFixed(2)})`,
    ],
    " ",
  );
  return [mark(status), subject ?? (turn === undefined ? "" : `turn ${turn}`), detail];
}

export function totalOf(conversation: ConversationResult): string {
  return joined([points(conversation.score), gradeLabel(conversation)]);
}

/** Each dimension with its rows. Of a check that earns no points, only the rows to look at. */
export function writeScorecard(sheet: Sheet, conversation: ConversationResult): void {
  sheet.heading(conversationName(conversation));
  for (const [id, rows] of groupBy(conversation.checks, (check) => check.id)) {
    if (rows.every(({ status, blame }) => status === "skipped" && !blame)) {
      sheet.text(dim(joined([`${titleOf(id)}  skipped`, rows[0]?.reason], ": ")));
      continue;
    }
    const scored = rows.some(({ weight }) => weight > 0);
    const shown = rows.filter(
      ({ status }) => status !== "pass" || (scored && rows.length <= MOST_ROWS),
    );
    const note = dim(scored ? "" : "beside the score");
    sheet.table([[bold(titleOf(id)), points(rowsPassed(rows)), note]]);
    sheet.table(shown.slice(0, MOST_ROWS).map(rowOf), 2);
    sheet.more(shown.length, MOST_ROWS, 2);
  }
  const { verdict, reason, id } = conversation;
  sheet.blank();
  sheet.table([
    [mark(verdict, verdict), bold(`Total ${totalOf(conversation)}`), dim(`doubleblind show ${id}`)],
  ]);
  if (reason) sheet.text(clip(reason, LONGEST_CAUSE), 2);
}
