import type { Status, VariantCheck, Verdict } from "@doubleblind/core";

export type Change = Pick<NonNullable<VariantCheck["change"]>, "difference" | "interval">;

/** One figure of one variant. Its text is untrusted, and each format makes it safe. */
export interface VariantCell {
  text: string;
  change?: Change;
  mark?: Status | Verdict;
  /** The check, where some of its rows failed. */
  failing?: string;
}

export interface VariantRow {
  name: string;
  cells: VariantCell[];
}
