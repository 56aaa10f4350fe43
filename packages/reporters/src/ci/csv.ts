import type { CheckResult, RunResult } from "@doubleblind/core";
import { printable } from "../text/printable.js";

const CONVERSATION_COLUMNS = ["scenario", "kind", "persona", "trial", "seed", "verdict"] as const;
const CHECK_COLUMNS = [
  "subject",
  "status",
  "turn",
  "blame",
  "weight",
  "confidence",
  "expected",
  "actual",
  "reason",
  "evidence",
  "decidedBy",
  "unsure",
] as const;

type Value = string | number | boolean | undefined;

const FORMULA = /^(?:[\t\n]|\s*[=+\-@＝＋－＠])/;

function cell(value: Value): string {
  if (typeof value !== "string") return String(value ?? "");
  const text = printable(value);
  return `"${FORMULA.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;
}

export function csvLines(head: readonly string[], rows: readonly Value[][]): string {
  // A column may be named after a custom check.
  const names = head.map((name) => (/^\w[\w:.-]*$/.test(name) ? name : cell(name)));
  return `${[names.join(), ...rows.map((row) => row.map(cell).join())].join("\r\n")}\r\n`;
}

/**
 * One row for each check, as in RFC 4180. A conversation with no checks keeps one row, which gives
 * its reason. Text that a spreadsheet would run as a formula is led by an apostrophe.
 */
export function csvReport(result: RunResult): string {
  const head = [
    "run",
    "conversation",
    ...CONVERSATION_COLUMNS,
    "check",
    ...CHECK_COLUMNS,
    "hangsOnUnsure",
  ];
  const rows: Value[][] = [];
  const add = (about: Value[], check: Partial<CheckResult>, hangs?: boolean): void => {
    rows.push([
      result.runId,
      ...about,
      check.id,
      ...CHECK_COLUMNS.map((name) => check[name]),
      hangs,
    ]);
  };
  for (const conversation of result.conversations) {
    const about = [conversation.id, ...CONVERSATION_COLUMNS.map((name) => conversation[name])];
    for (const check of conversation.checks) add(about, check, conversation.hangsOnUnsure);
    if (conversation.checks.length === 0) add(about, { reason: conversation.reason });
  }
  for (const check of result.checks) {
    const known: Record<string, Value> = {
      scenario: check.scenario,
      trial: check.trial || undefined,
    };
    add([undefined, ...CONVERSATION_COLUMNS.map((name) => known[name])], check);
  }
  return csvLines(head, rows);
}
