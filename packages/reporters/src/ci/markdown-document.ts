import type { Cell } from "../section.js";
import { figure } from "../text/figures.js";
import { clip, oneLine } from "../text/printable.js";
import { joined, MARKS } from "../text/wording.js";

/** Below the 65,536 characters of a GitHub comment, with room for the user's own words. */
const MOST_CHARACTERS = 60_000;
const MOST_IN_A_TABLE = 9000;
const LONGEST_CELL = 300;

/**
 * Untrusted text as a code span. Escapes would not do: GitHub and GitLab turn addresses, @names and
 * #numbers into links and notifications after they have read the Markdown, except inside code.
 */
export function code(untrusted: string | undefined): string {
  const text = clip(oneLine(untrusted ?? ""), LONGEST_CELL)
    // Renderers disagree on what a backslash does to a bar in a table, so no bar is left.
    .replaceAll("|", "¦")
    .trim();
  if (!text) return "";
  const longest = Math.max(0, ...(text.match(/`+/g) ?? []).map(({ length }) => length));
  const fence = "`".repeat(longest + 1);
  return longest > 0 ? `${fence} ${text} ${fence}` : `${fence}${text}${fence}`;
}

export const markedCode = ({ mark, gloss, text }: Cell): string =>
  joined([mark && MARKS[mark], gloss, code(text)], " ");

/** A table of as many items as fit, and a count of the rest. Empty when there are no items. */
export function table<T>(
  head: readonly string[],
  items: readonly T[],
  cellsOf: (item: T) => string[],
  most = 25,
): string {
  if (items.length === 0) return "";
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const lines = [line(head), line(head.map(() => "---"))];
  let size = 0;
  let shown = 0;
  for (const item of items.slice(0, most)) {
    const row = line(cellsOf(item));
    size += row.length;
    if (size > MOST_IN_A_TABLE) break;
    lines.push(row);
    shown += 1;
  }
  if (shown < items.length) lines.push("", `… and ${figure(items.length - shown)} more.`);
  return lines.join("\n");
}

export function section(title: string, body: string): string {
  return body && `### ${title}\n\n${body}`;
}

/** Joins blocks, most important first, leaving out whole any that would not fit. */
export function document(blocks: readonly string[]): string {
  let text = "";
  for (const block of blocks.filter(Boolean)) {
    if (text.length + block.length > MOST_CHARACTERS) return `${text}… the rest is left out.\n`;
    text += `${block}\n\n`;
  }
  return text.slice(0, -1);
}
