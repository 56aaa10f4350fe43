import type { VariantComparison } from "@doubleblind/core";
import stringWidth from "string-width";
import { bold, dim, mark, Sheet, type Span, type TerminalOptions } from "../terminal/sheet.js";
import { COMPARISON_STATUS, COMPARISONS, commitName, joined } from "../text/wording.js";
import type { VariantCell } from "./row.js";
import { cellText, type VariantTable, variantTable } from "./table.js";

const spanOf = (cell: VariantCell): Span =>
  cell.mark ? mark(cell.mark, cellText(cell)) : `  ${cellText(cell)}`;

/** Columns that do not fit go into a further table, beside the first variant again. */
export function writeVariants(sheet: Sheet, { names, groups, notes }: VariantTable): void {
  const lines: Span[][] = [
    ["", ...names.map((name) => bold(`  ${name}`))],
    ...groups.flatMap(({ title, rows }) => [
      [dim(title)],
      ...rows.map(({ name, cells }) => [`  ${name}`, ...cells.map(spanOf)]),
    ]),
  ];
  const widthOf = (column: number): number =>
    2 +
    Math.max(
      ...lines.map(({ [column]: span = "" }) =>
        stringWidth(typeof span === "string" ? span : span.text),
      ),
    );
  const widest = Math.max(...names.slice(1).map((_, index) => widthOf(index + 2)));
  const atOnce = Math.max(1, Math.floor((sheet.width - widthOf(0) - widthOf(1)) / widest));
  for (let from = 2; from <= names.length; from += atOnce) {
    // An empty last cell keeps the others from wrapping.
    sheet.table(lines.map((line) => [...line.slice(0, 2), ...line.slice(from, from + atOnce), ""]));
    sheet.blank();
  }
  for (const note of notes) sheet.text(dim(note));
}

/** Any number of runs as one table: checks by variants, with cost and latency. */
export function terminalVariants(
  comparison: VariantComparison,
  options: TerminalOptions = {},
): string {
  const { verdict, reason, rubric, variants, comparisons } = comparison;
  const table = variantTable(variants, comparisons);
  const sheet = new Sheet(options);
  sheet.text(bold(`Doubleblind comparison, under the rubric ${rubric}`));
  sheet.blank();
  sheet.table(
    variants.map(({ runId, git, target }, index) => [
      table.names[index] ?? "",
      dim(joined([runId, commitName(git), target])),
    ]),
  );
  sheet.blank();
  writeVariants(sheet, table);
  sheet.heading(`Against ${table.names[0]}`);
  sheet.table(
    comparisons.map((one, index) => [
      mark(COMPARISON_STATUS[one.verdict], table.names[index + 1]),
      [one.reason, ...one.differences.slice(0, 5)].join("\n"),
    ]),
  );
  sheet.blank();
  sheet.text(dim("For what flipped, compare two of them, or add --out variants.html."));
  sheet.blank();
  sheet.table([[mark(COMPARISON_STATUS[verdict], COMPARISONS[verdict]), reason]]);
  return sheet.toString();
}
