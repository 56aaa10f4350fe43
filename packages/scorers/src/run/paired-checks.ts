import type { CheckResult, RunResult, VariantCheck } from "@doubleblind/core";
import { addTo, groupBy } from "../group-by.js";
import { type Count, earns, isDecided } from "../scoring/points.js";
import { mean } from "../statistics/distributions.js";
import { differenceInterval } from "../statistics/paired.js";
import { pairUp, tells } from "./pairs.js";

type Sides<T> = [before: T, after: T];

/** The rows of each pair of conversations, and then the run's own rows for each paired trial. */
function pairedRows(before: RunResult, after: RunResult): Sides<readonly CheckResult[]>[] {
  const trialOf = ({ scenario, trial }: { scenario: string; trial: number }): string =>
    `${trial} ${scenario}`;
  const pairs = pairUp(before, after).filter(tells);
  const [then, now] = [groupBy(before.checks, trialOf), groupBy(after.checks, trialOf)];
  const trials = new Set(pairs.map((pair) => trialOf(pair.after)));
  return [
    ...pairs.map((pair): Sides<CheckResult[]> => [pair.before.checks, pair.after.checks]),
    ...[...trials].map((key): Sides<CheckResult[]> => [then.get(key) ?? [], now.get(key) ?? []]),
  ];
}

function countsOf(rows: readonly CheckResult[]): Map<string, Count> {
  return new Map(
    [...groupBy(rows.filter(isDecided), ({ id }) => id)].map(([id, decided]) => [
      id,
      { passed: decided.filter(earns).length, total: decided.length },
    ]),
  );
}

/** For each check, its rows in every pair that decided it on both sides. */
export function pairedCounts(before: RunResult, after: RunResult): Map<string, Sides<Count>[]> {
  const byCheck = new Map<string, Sides<Count>[]>();
  for (const [then, now] of pairedRows(before, after)) {
    const earlier = countsOf(then);
    for (const [id, count] of countsOf(now)) {
      const partner = earlier.get(id);
      if (partner) addTo(byCheck, id, [partner, count]);
    }
  }
  return byCheck;
}

/** What each conversation adds to a share of rows, so that their mean is that share (the delta method). */
function contributions(counts: readonly Count[]): number[] {
  const rows = mean(counts.map(({ total }) => total));
  const share = mean(counts.map(({ passed }) => passed)) / rows;
  return counts.map(({ passed, total }) => share + (passed - share * total) / rows);
}

/** The change in a check's share of rows. A conversation's rows fail together, so it counts once. */
export function changeOf(pairs: readonly Sides<Count>[], family: number): VariantCheck["change"] {
  const then = contributions(pairs.map(([before]) => before));
  const now = contributions(pairs.map(([, after]) => after));
  const differences = now.map((value, index) => value - (then[index] ?? 0));
  const oneRow = 1 / mean(pairs.map(([, after]) => after.total));
  return {
    pairs: pairs.length,
    difference: mean(differences),
    interval: pairs.length > 1 ? differenceInterval(differences, oneRow, family) : undefined,
  };
}
