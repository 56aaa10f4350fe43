import type { Status, Verdict } from "@doubleblind/core";

/** A cell of a section. Its text is untrusted, and each format makes it safe. */
export interface Cell {
  text: string;
  mark?: Status | Verdict;
  /** The conversation, and the turn, that a page links it to. */
  conversation?: string;
  turn?: number;
  /** It is not what was expected. */
  odd?: boolean;
}

/** A table that a kind of test adds to a report, as plain data. Every format prints it. */
export interface Section {
  title: string;
  scenario: string;
  head: string[];
  rows: Cell[][];
  /** A further column for each name, of marks alone. A mark's text is its reason. */
  marks?: { of: string; names: string[]; rows: Cell[][] };
  note?: Cell;
}
