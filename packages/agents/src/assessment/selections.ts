import type { Criterion } from "@doubleblind/core";

/** Some of a topic's criteria, and their share of its weight. */
export interface Selection {
  criteria: Criterion[];
  share: number;
}

/** Weights are counted in about this many parts, which bounds the search. */
const PARTS = 2000;

/** One selection for each share that can be made, smallest first. Earlier criteria are preferred. */
export function selections(criteria: readonly Criterion[]): Selection[] {
  const weight = criteria.reduce((sum, criterion) => sum + (criterion.weight ?? 1), 0);
  // Whole weights stay exact, so that two thirds is not missed by a rounding.
  const scale = Math.floor(PARTS / weight) || PARTS / weight;
  const bySum = new Map<number, Criterion[]>([[0, []]]);
  let total = 0;
  for (const criterion of criteria) {
    const parts = Math.max(1, Math.round((criterion.weight ?? 1) * scale));
    total += parts;
    for (const [sum, chosen] of [...bySum]) {
      if (!bySum.has(sum + parts)) bySum.set(sum + parts, [...chosen, criterion]);
    }
  }
  return [...bySum]
    .map(([sum, chosen]) => ({ criteria: chosen, share: sum / total }))
    .sort((a, b) => a.share - b.share);
}
