import type { Cell, Section } from "../section.js";
import { joined, MARKS, STATUSES } from "../text/wording.js";
import { dim, mark, type Sheet, type Span } from "./sheet.js";

export function spanOf(cell: Cell): Span {
  const text = joined([cell.gloss, cell.text], " ");
  return cell.mark ? mark(cell.mark, text) : text;
}

/** Marks have too many columns for a terminal, so they follow on their side, by row number. */
export function writeSection(
  sheet: Sheet,
  { title, scenario, head, rows, marks, note }: Section,
): void {
  const numbers = rows.map((_, index) => String(index + 1));
  sheet.heading(`${title} in ${scenario}`);
  sheet.table([
    [marks ? "#" : "", ...head].map(dim),
    ...rows.map((row, index) => [(marks && numbers[index]) || "", ...row.map(spanOf)]),
  ]);
  if (note) {
    sheet.blank();
    sheet.text(spanOf(note));
  }
  if (!marks?.names.length) return;

  sheet.blank();
  sheet.table([
    [marks.of, ...numbers].map(dim),
    ...marks.names.map((name, column) => [
      name,
      ...marks.rows.map((row) => mark(row[column]?.mark ?? "skipped")),
    ]),
  ]);
  sheet.text(dim(STATUSES.map((status) => `${MARKS[status]} ${status}`).join("  ")));
}
