import type { Flip } from "@doubleblind/core";

/** Verdicts before rows, and within each, what got worse first. */
export function orderFlips(flips: readonly Flip[]): Flip[] {
  const rank = ({ check, after }: Flip): number => (check ? 2 : 0) + (after === "fail" ? 0 : 1);
  return flips.toSorted((a, b) => rank(a) - rank(b));
}
