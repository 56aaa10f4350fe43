import type { Flip, Interval } from "./run-result.js";
import type { VariantColumn } from "./variants.js";

/** A share on both sides of a comparison, over the paired trials only. */
export interface PairedDifference {
  before: number;
  after: number;
  /** `after` minus `before`. */
  difference: number;
  /** Absent when there are too few pairs to make one. */
  interval?: Interval;
}

/** What the pairs show. `inconclusive` means that there are too few trials to tell. */
export type ComparisonVerdict = "regression" | "improvement" | "no-difference" | "inconclusive";

/** The pairs of one scenario, or of all. */
export interface PairedResult {
  verdict: ComparisonVerdict;
  /** The verdict in a sentence. */
  reason: string;
  pairs: number;
  passRate?: PairedDifference;
  /** The share of points. */
  score?: PairedDifference;
}

/** Two runs under one rubric, paired by scenario and seed. */
export interface Comparison extends PairedResult {
  format: 1;
  before: { runId: string; label?: string };
  after: { runId: string; label?: string };
  rubric: string;
  /** What differed between the runs: target, voice, scenarios. */
  differences: string[];
  /** Conversations with no partner, or where either side neither passed nor failed. */
  unpaired: number;
  /** Regressions first. */
  scenarios: (PairedResult & { name: string })[];
  flips: Flip[];
  /** Both runs side by side. Absent within a `VariantComparison`, which lists them all. */
  variants?: VariantColumn[];
}

/** Runs under one rubric, each paired with the first. Tests and intervals allow for their number. */
export interface VariantComparison {
  format: 1;
  /** The gravest of the comparisons' verdicts. */
  verdict: ComparisonVerdict;
  reason: string;
  rubric: string;
  /** The first is the baseline. */
  variants: VariantColumn[];
  /** One for each variant after the first. */
  comparisons: Comparison[];
}
