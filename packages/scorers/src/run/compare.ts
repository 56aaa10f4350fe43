import type { Comparison, RunResult } from "@doubleblind/core";
import { groupBy } from "../group-by.js";
import { flipsBetween } from "./flips.js";
import { pairedResult } from "./paired-result.js";
import { type Pair, pairUp, tells } from "./pairs.js";
import { variantsOf } from "./variants.js";

/**
 * The chance of a false regression that each measure may take: on all pairs, and shared among the
 * scenarios. With two measures it adds up to 5%, however many scenarios there are.
 */
const RISK = { overall: 0.02, scenarios: 0.005 };

export const ORDER = ["regression", "inconclusive", "improvement", "no-difference"];

const LOSSES = [
  ["error", "ended in error or did not finish"],
  ["invalid", "turned out invalid"],
  ["unscored", "could not be scored"],
] as const;

/** Says, run by run, which conversations have a partner and yet tell nothing. */
function lossesIn(matched: readonly Pair[], runs: Record<keyof Pair, RunResult>): string[] {
  return (["before", "after"] as const).flatMap((side) =>
    LOSSES.flatMap(([verdict, fate]) => {
      const { length } = matched.filter((pair) => pair[side].verdict === verdict);
      const { label, runId } = runs[side];
      const cure = verdict === "error" ? " Resume that run." : "";
      const share = `${length} of ${matched.length} ${matched.length === 1 ? "conversation" : "conversations"}`;
      return length > 0 ? [`In ${label ?? runId}, ${share} ${fate}.${cure}`] : [];
    }),
  );
}

/** One of a `family` of comparisons, which share the chance of a false regression. */
export function comparePair(
  before: RunResult,
  after: RunResult,
  differences: string[],
  family: number,
): Comparison {
  const matched = pairUp(before, after);
  const pairs = matched.filter(tells);
  const groups = groupBy(pairs, (pair) => pair.after.scenario);
  const risk = groups.size > 1 ? RISK.scenarios / groups.size : RISK.overall;
  const scenarios = [...groups]
    .map(([name, group]) => ({ name, ...pairedResult(group, risk, family) }))
    .sort((a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict));

  const overall = pairedResult(pairs, RISK.overall, family);
  // A gain in one scenario must not hide a loss in another.
  const worst = scenarios.find(({ verdict }) => verdict === "regression");
  const hidden = worst && overall.verdict !== "regression";
  const losses = overall.verdict === "inconclusive" ? lossesIn(matched, { before, after }) : [];
  const lead = pairs.length > 0 ? overall.reason : "No pair has a pass or a fail on both sides.";
  const flips = pairs.flatMap((pair) => flipsBetween(pair.before, pair.after));
  const { length: everyone } = [...before.conversations, ...after.conversations];
  return {
    format: 1,
    ...overall,
    ...(losses.length > 0 && { reason: [lead, ...losses].join(" ") }),
    ...(hidden && { verdict: worst.verdict, reason: `${worst.name}: ${worst.reason}` }),
    before: { runId: before.runId, label: before.label },
    after: { runId: after.runId, label: after.label },
    rubric: after.rubric,
    differences,
    unpaired: everyone - 2 * pairs.length,
    scenarios,
    flips: flips.sort((a, b) => Number(b.after === "fail") - Number(a.after === "fail")),
  };
}

/** Compares two runs that were scored under one rubric, pairing by scenario, persona and seed. */
export function compareResults(
  before: RunResult,
  after: RunResult,
  { differences = [] }: { differences?: string[] } = {},
): Comparison {
  return { ...comparePair(before, after, differences, 1), variants: variantsOf(before, [after]) };
}
