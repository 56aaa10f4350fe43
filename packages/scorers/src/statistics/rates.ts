import type { Interval, Rate } from "@doubleblind/core";
import type { Count } from "../scoring/points.js";
import { betaQuantile, sum, tCritical, Z } from "./distributions.js";

/** Clopper and Pearson's 95% interval. It covers at every rate, however few the trials. */
function exactInterval(passed: number, total: number): Interval {
  const failed = total - passed;
  return [
    passed <= 0 ? 0 : betaQuantile(0.025, passed, failed + 1),
    failed <= 0 ? 1 : betaQuantile(0.975, passed + 1, failed),
  ];
}

/** A share of independent trials. */
export function rateOf(passed: number, total: number): Rate {
  return total > 0 ? { passed, total, interval: exactInterval(passed, total) } : { passed, total };
}

/**
 * A share of rows that come in clusters, one for each trial. A target that fails one row tends to
 * fail its neighbours, so the rows count for less than their number (Korn and Graubard, 1998).
 */
export function clusteredRate(clusters: readonly Count[]): Rate {
  const passed = sum(clusters.map((cluster) => cluster.passed));
  const total = sum(clusters.map((cluster) => cluster.total));
  if (total === 0) return { passed, total };
  const [n, share] = [clusters.length, Math.min(1, passed / total)];
  let effective = n;
  if (n > 1 && share > 0 && share < 1) {
    const spread = sum(clusters.map((one) => (one.passed - share * one.total) ** 2));
    // A few trials can all miss a rare collapse, so allow for one more that is as far off as can be.
    const unseen = ((Math.max(share, 1 - share) * total) / n) ** 2;
    const variance = ((spread + unseen) * n) / (n - 1) / total ** 2;
    const independent = ((share * (1 - share)) / variance) * (Z / tCritical(n - 1)) ** 2;
    effective = Math.max(n, Math.min(total, independent));
  }
  return { passed, total, interval: exactInterval(share * effective, effective) };
}

const MOST_IN_A_ROW = 10;

/** For each k from 1, the chance that k trials drawn from these all passed. It is unbiased. */
export function passK({ passed, total }: Count): number[] {
  let chance = 1;
  return Array.from({ length: Math.min(total, MOST_IN_A_ROW) }, (_, drawn) => {
    chance *= Math.max(0, passed - drawn) / (total - drawn);
    return chance;
  });
}
