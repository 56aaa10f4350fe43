import type { RunResult } from "@doubleblind/core";
import { csvLines } from "../ci/csv.js";
import { junitRuns } from "../ci/junit.js";
import { code, document, markedCode, table } from "../ci/markdown-document.js";
import { meanScore } from "../digest/tally.js";
import { staticHtml } from "../html/shell.js";
import type { Cell } from "../section.js";
import { spanOf } from "../terminal/section.js";
import { dim, Sheet, type TerminalOptions } from "../terminal/sheet.js";
import { escapeMarkup, printableJson } from "../text/printable.js";
import { MARKS } from "../text/wording.js";
import { runTable } from "./table.js";

function terminal(results: readonly RunResult[], options: TerminalOptions): string {
  const { head, rows, total, notes } = runTable(results);
  const sheet = new Sheet(options);
  sheet.table([head.map(dim), ...rows.map((row) => row.map(spanOf))]);
  sheet.blank();
  for (const note of notes) sheet.text(dim(note));
  sheet.blank();
  sheet.text(spanOf(total));
  return sheet.toString();
}

function markdown(results: readonly RunResult[]): string {
  const { head, rows, total, notes } = runTable(results);
  return document([
    `## Doubleblind: ${markedCode(total)}`,
    table(head, rows, (row) => row.map(markedCode), rows.length),
    ...notes.map(code),
  ]);
}

function html(results: readonly RunResult[]): Promise<string> {
  const { head, rows, total, notes } = runTable(results);
  const words = ({ mark, text }: Cell): string =>
    mark
      ? `<span class="badge ${mark}">${MARKS[mark]} ${escapeMarkup(text)}</span>`
      : escapeMarkup(text);
  const line = (row: Cell[]): string =>
    `<tr>${row.map((cell, column) => `<td data-label="${head[column]}">${words(cell)}</td>`).join("")}</tr>`;
  return staticHtml(
    "Doubleblind: rescored runs",
    `<main>
<h1>${escapeMarkup(total.text)}</h1>
<section class="card"><table class="stacking">
<thead><tr>${head.map((name) => `<th scope="col">${name}</th>`).join("")}</tr></thead>
<tbody>${rows.map(line).join("\n")}</tbody>
</table></section>
${notes.map((note) => `<p class="empty">${escapeMarkup(note)}</p>`).join("\n")}
</main>`,
  );
}

const CSV_COLUMNS = Object.entries({
  run: (result) => result.runId,
  label: (result) => result.label,
  startedAt: (result) => result.startedAt,
  rubricBefore: (result) => result.rescore?.before.rubric,
  verdictBefore: (result) => result.rescore?.before.verdict,
  rubric: (result) => result.rubric,
  verdict: (result) => result.verdict,
  passed: (result) => result.summary.verdicts.pass,
  conversations: (result) => result.conversations.length,
  score: (result) => meanScore(result.conversations),
  flips: (result) => result.rescore?.flips.length,
  hangsOnUnsure: (result) => result.hangsOnUnsure,
} satisfies Record<string, (result: RunResult) => unknown>);

const csv = (results: readonly RunResult[]): string =>
  csvLines(
    CSV_COLUMNS.map(([name]) => name),
    results.map((result) => CSV_COLUMNS.map(([, of]) => of(result))),
  );

const json = (results: readonly RunResult[]): string => `${printableJson(results, 2)}\n`;

/** Many rescored runs as one table, by format. JSON keeps each whole result. */
export const RUN_TABLES = { terminal, markdown, html, csv, json, junit: junitRuns };
