import type { Interval } from "@doubleblind/core";
import { betaCdf, sum, tCritical, tTail } from "./distributions.js";

/**
 * A 95% interval for the mean of paired differences. As in Bonett and Price (2012), one imagined
 * pair each way, as large as any seen, keeps a few agreeing pairs from claiming certainty. A `family` of
 * intervals all hold together.
 */
export function differenceInterval(
  differences: readonly number[],
  leastStep: number,
  family = 1,
): Interval {
  const step = differences.reduce((most, d) => Math.max(most, Math.abs(d)), leastStep);
  const padded = [...differences, step, -step];
  const n = padded.length;
  const centre = sum(padded) / n;
  const margin =
    (tCritical(n - 1, family) * Math.sqrt(sum(padded.map((d) => (d - centre) ** 2)))) / n;
  const observed = sum(differences) / differences.length;
  return [
    Math.max(-1, Math.min(observed, centre - margin)),
    Math.min(1, Math.max(observed, centre + margin)),
  ];
}

const ENUMERABLE = 12;
const TINY = 1e-9;

/**
 * The chance of a total this high or higher if each difference were as likely to have the other
 * sign, as it is between identical systems. On passes and fails, this is McNemar's exact test.
 */
export function chanceOfRise(differences: readonly number[]): number {
  const moved = differences.filter((d) => Math.abs(d) > TINY);
  const sizes = moved.map(Math.abs);
  const rises = moved.filter((d) => d > 0).length;
  if (rises === 0) return 1;
  if (rises === moved.length || sizes.every((size) => Math.abs(size - (sizes[0] ?? 0)) < TINY)) {
    return betaCdf(0.5, rises, moved.length - rises + 1);
  }
  const total = sum(moved);
  if (moved.length > ENUMERABLE) {
    const spread = sum(moved.map((d) => (d - total / moved.length) ** 2)) / (moved.length - 1);
    return tTail(total / Math.sqrt(spread * moved.length), moved.length - 1);
  }
  const reaching = (index: number, needed: number): number => {
    const size = sizes[index];
    if (size === undefined) return Number(needed <= TINY);
    return (reaching(index + 1, needed - size) + reaching(index + 1, needed + size)) / 2;
  };
  return reaching(0, total);
}
