import type { CheckResult, ConversationResult } from "@doubleblind/core";
import { unsureRows } from "../digest/certainty.js";
import { gateLabel, totalOf } from "../digest/outcome.js";
import { closedGates, reasonBeside } from "../digest/reasons.js";
import { type Alike, alike, causeOf, pattern, repeatedRows } from "../digest/repeats.js";
import { groupBy, rowsPassed } from "../digest/tally.js";
import { presentationOf } from "../kinds.js";
import { plural, points } from "../text/figures.js";
import { clip } from "../text/printable.js";
import { basisOf, checkCause, confidenceLabel, joined, titleOf } from "../text/wording.js";
import { groupName, likewise, turnsOf, verdictMark } from "./labels.js";
import { bold, dim, mark, type Sheet, type Span } from "./sheet.js";

export const LONGEST_CAUSE = 400;
const MOST_ROWS = 60;
/** More checks than this that are skipped for one reason share a line. */
const MOST_SKIPS = 3;

function rowOf(rows: Alike<CheckResult>): Span[] {
  const check = rows.first;
  const { status, subject, actual, expected, evidence, reason, confidence } = check;
  const held = clip(actual ?? expected ?? evidence ?? reason ?? "", LONGEST_CAUSE);
  const detail = joined(
    [
      status === "pass" ? held : clip(checkCause(check), LONGEST_CAUSE),
      status === "pass" && basisOf(check) && `[${basisOf(check)}]`,
      confidence !== undefined && `(${confidenceLabel(check)} ${confidence.toFixed(2)})`,
      subject !== undefined && likewise(rows),
    ],
    " ",
  );
  return [mark(status), subject ?? turnsOf(rows.all), detail];
}

const isSkipped = (rows: readonly CheckResult[]): boolean =>
  rows.every(({ status, blame }) => status === "skipped" && !blame);

function writeChecks(sheet: Sheet, { checks }: ConversationResult): void {
  const byCheck = [...groupBy(checks, ({ id }) => id)];
  const skips = groupBy(
    byCheck.filter(([, rows]) => isSkipped(rows)),
    ([, rows]) => rows[0]?.reason,
  );
  for (const [id, rows] of byCheck) {
    if (isSkipped(rows)) {
      const reason = rows[0]?.reason;
      const same = skips.get(reason) ?? [];
      const shared = same.length > MOST_SKIPS;
      if (shared && same[0]?.[0] !== id) continue;
      const name = shared ? plural(same.length, "check") : titleOf(id);
      sheet.text(dim(joined([`${name}  skipped`, reason], ": ")));
      continue;
    }
    const scored = rows.some(({ weight }) => weight > 0);
    const shown = repeatedRows(
      rows.filter(({ status }) => status !== "pass" || (scored && rows.length <= MOST_ROWS)),
    );
    const unsure = unsureRows(rows).length;
    const note = dim(joined([!scored && "beside the score", unsure && `${unsure} unsure`]));
    sheet.table([[bold(titleOf(id)), points(rowsPassed(rows)), note]]);
    sheet.table(shown.slice(0, MOST_ROWS).map(rowOf), 2);
    sheet.more(shown.length, MOST_ROWS, 2);
  }
}

/** Imported chats are not trials of one thing, so each has a card of its own. */
function likenessOf(one: ConversationResult): unknown {
  if (presentationOf(one).unrelated) return one.id;
  if (one.verdict === "error") return causeOf(one);
  const notable = one.checks.filter(({ status }) => status !== "pass");
  return [
    one.scenario,
    one.verdict,
    one.score,
    pattern(notable),
    one.verdict === "fail" ? closedGates(one) : one.reason,
  ];
}

/**
 * Each dimension with its rows, once for trials that came out alike. Of a check that earns no
 * points, only the rows to look at.
 */
export function writeScorecards(
  sheet: Sheet,
  conversations: readonly ConversationResult[],
  run: readonly ConversationResult[],
): void {
  for (const group of alike(conversations, likenessOf)) {
    const { first } = group;
    sheet.heading(groupName(group, run));
    writeChecks(sheet, first);
    sheet.blank();
    const show = dim(`doubleblind show ${first.id}`);
    const total = first.unfinished ? "" : `Total ${totalOf(first)}`;
    const gates = gateLabel(first);
    const rest = gates ? [bold(joined([total, gates]))] : [bold(total), show];
    sheet.table([[verdictMark(first), ...rest]]);
    const reason = reasonBeside(first, first.checks);
    if (reason) sheet.text(clip(reason, LONGEST_CAUSE), 2);
    if (gates) sheet.text(show, 2);
  }
}
