import type { Status, Verdict } from "@doubleblind/core";
import stringWidth from "string-width";
import { figure } from "../text/figures.js";
import { clip, oneLine, printable } from "../text/printable.js";
import { MARKS } from "../text/wording.js";

/** How text is laid out for a terminal. */
export interface TerminalOptions {
  /** Use ANSI colours. Off by default. */
  colour?: boolean;
  /** Columns to wrap at: 100 by default, and 40 at least. */
  width?: number;
}

const TONES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };
export type Tone = keyof typeof TONES;
export type Span = string | { text: string; tone: Tone | undefined };

const OUTCOME_TONES: Record<Status | Verdict, Tone> = {
  pass: "green",
  fail: "red",
  warn: "yellow",
  skipped: "dim",
  unscored: "yellow",
  invalid: "yellow",
  error: "yellow",
};

export const bold = (text: string): Span => ({ text, tone: "bold" });
export const dim = (text: string): Span => ({ text, tone: "dim" });

export function mark(outcome: Status | Verdict, label?: string): Span {
  const text = label === undefined ? MARKS[outcome] : `${MARKS[outcome]} ${label}`;
  return { text, tone: OUTCOME_TONES[outcome] };
}

const textOf = (span: Span): string => (typeof span === "string" ? span : span.text);
const toneOf = (span: Span): Tone | undefined => (typeof span === "string" ? undefined : span.tone);

const GAP = 2;
const WIDEST_COLUMN = 60;
const NARROWEST_WRAP = 24;

/** Breaks at spaces only, so that an id or a URL can still be copied. */
function wrap(line: string, width: number): string[] {
  if (stringWidth(line) <= width) return [line];
  const lines: string[][] = [];
  let used = Number.POSITIVE_INFINITY;
  for (const word of line.split(" ")) {
    const size = stringWidth(word);
    used += size + 1;
    if (used > width) {
      lines.push([]);
      used = size;
    }
    lines.at(-1)?.push(word);
  }
  return lines.map((words) => words.join(" "));
}

/** The only way to the terminal: all text is made printable here, and then coloured. */
export class Sheet {
  readonly #lines: string[] = [];
  readonly #colour: boolean;
  readonly width: number;

  constructor({ colour = false, width }: TerminalOptions) {
    this.#colour = colour;
    this.width = Math.max(40, width || 100);
  }

  blank(): void {
    if (this.#lines.at(-1)) this.#lines.push("");
  }

  heading(title: string): void {
    const text = oneLine(title);
    const rule = "─".repeat(Math.max(0, Math.min(this.width, 100) - stringWidth(text) - 4));
    this.blank();
    this.#lines.push(
      `${this.#paint("──", "dim")} ${this.#paint(text, "bold")} ${this.#paint(rule, "dim")}`.trimEnd(),
    );
  }

  text(span: Span, indent = 0): void {
    this.table([[span]], indent);
  }

  /** Aligned columns. The last cell of each row wraps, below the others if there is no room. */
  table(rows: readonly (readonly Span[])[], indent = 0, gap = GAP): void {
    const cell = (span: Span): string => clip(oneLine(textOf(span)), WIDEST_COLUMN);
    const widths: number[] = [];
    for (const row of rows) {
      row.slice(0, -1).forEach((span, column) => {
        widths[column] = Math.max(widths[column] ?? 0, stringWidth(cell(span)));
      });
    }
    for (const row of rows) {
      let lead = " ".repeat(indent);
      let start = indent;
      row.slice(0, -1).forEach((span, column) => {
        const width = widths[column] ? widths[column] + gap : 0;
        lead += this.#paint(cell(span), toneOf(span)) + " ".repeat(width - stringWidth(cell(span)));
        start += width;
      });
      const last = row.at(-1) ?? "";
      const text = printable(textOf(last)).replaceAll("\t", "  ");
      if (text && this.width - start < Math.min(NARROWEST_WRAP, stringWidth(text))) {
        this.#lines.push(lead.trimEnd());
        start = indent + 2 * GAP;
        lead = " ".repeat(start);
      }
      for (const line of text.split("\n").flatMap((part) => wrap(part, this.width - start))) {
        this.#lines.push((lead + this.#paint(line, toneOf(last))).trimEnd());
        lead = " ".repeat(start);
      }
    }
  }

  /** Says how much of a long list was left out. */
  more(total: number, shown: number, indent = 0): void {
    if (total > shown) this.text(dim(`… and ${figure(total - shown)} more`), indent);
  }

  toString(): string {
    return `${this.#lines.join("\n").trimEnd()}\n`;
  }

  #paint(text: string, tone: Tone | undefined): string {
    return this.#colour && tone && text ? `\u001b[${TONES[tone]}m${text}\u001b[0m` : text;
  }
}
