import type { Interval, Status, Verdict } from "@doubleblind/core";

/** A value and its interval, on an axis from `-reach` to `reach`. */
export interface Plot {
  at: number;
  interval: Interval;
  reach: number;
  tone: Status;
}

/** A cell of a section. Its text is untrusted, and each format makes it safe. */
export interface Cell {
  text: string;
  /** Words of our own, which stand before the text and need no escaping. */
  gloss?: string;
  mark?: Status | Verdict;
  /** The conversation, and the turn, that a page links it to. */
  conversation?: string;
  turn?: number;
  /** The page shows this conversation beside that one. */
  partner?: string;
  /** The page draws this, in place of the text that sketches it. */
  plot?: Plot;
  /** It is not what was expected. */
  odd?: boolean;
}

/** A table that a kind of test adds to a report, as plain data. Every format prints it. */
export interface Section {
  title: string;
  scenario: string;
  head: string[];
  rows: Cell[][];
  /** Further rows, which a page and Markdown fold away, and a terminal leaves out. */
  folded?: Cell[][];
  /** A further column for each name, of marks alone. A mark's text is its reason. */
  marks?: { of: string; names: string[]; rows: Cell[][] };
  note?: Cell;
}
