import type { ConversationResult, PairedDifference, PairedResult } from "@doubleblind/core";
import { percent } from "../scoring/points.js";
import { mean } from "../statistics/distributions.js";
import { chanceOfRise, differenceInterval } from "../statistics/paired.js";
import type { Pair } from "./pairs.js";

interface Measure {
  name: string;
  summary: PairedDifference;
  differences: number[];
}

/** "No difference" is claimed only once a shift in the pass rate of this size is ruled out. */
const RESOLUTION = 0.3;

function measure(
  name: string,
  pairs: readonly Pair[],
  shareOf: (result: ConversationResult) => number,
  leastStep: number,
  family: number,
): Measure | undefined {
  if (pairs.length === 0) return undefined;
  const before = mean(pairs.map((pair) => shareOf(pair.before)));
  const after = mean(pairs.map((pair) => shareOf(pair.after)));
  const differences = pairs.map((pair) => shareOf(pair.after) - shareOf(pair.before));
  const interval =
    pairs.length > 1 ? differenceInterval(differences, leastStep, family) : undefined;
  return { name, differences, summary: { before, after, difference: after - before, interval } };
}

/**
 * `sharedRisk` is the chance of a false regression that each of the two measures may take, over a
 * whole `family` of comparisons.
 */
export function pairedResult(
  pairs: readonly Pair[],
  sharedRisk: number,
  family: number,
): PairedResult {
  const risk = sharedRisk / family;
  const scored = pairs.filter(
    ({ before, after }) => before.score.total > 0 && after.score.total > 0,
  );
  const onePoint = Math.min(1, 1 / mean(scored.map(({ after }) => after.score.total)));
  const passRate = measure(
    "pass rate",
    pairs,
    ({ verdict }) => Number(verdict === "pass"),
    1,
    family,
  );
  const score = measure(
    "score",
    scored,
    (one) => one.score.passed / one.score.total,
    onePoint,
    family,
  );
  const figures = { pairs: pairs.length, passRate: passRate?.summary, score: score?.summary };
  const count = `${pairs.length} ${pairs.length === 1 ? "pair" : "pairs"}`;

  for (const [verdict, sign, moved] of [
    ["regression", -1, "fell"],
    ["improvement", 1, "rose"],
  ] as const) {
    for (const one of [passRate, score]) {
      if (!one || chanceOfRise(one.differences.map((d) => sign * d)) > risk) continue;
      const { before, after } = one.summary;
      const reason = `The ${one.name} ${moved} from ${percent(before)} to ${percent(after)} over ${count}, which chance does not explain.`;
      return { verdict, reason, ...figures };
    }
  }
  const [low = -1, high = 1] = passRate?.summary.interval ?? [];
  if (0.5 ** pairs.length <= risk && Math.max(-low, high) <= RESOLUTION) {
    return {
      verdict: "no-difference",
      reason: `No difference beyond chance in ${count}.`,
      ...figures,
    };
  }
  const reason =
    pairs.length === 0
      ? "No conversations pair up. Both runs need the same scenarios and seed."
      : `Too few trials to tell from ${count}. Run both with more trials.`;
  return { verdict: "inconclusive", reason, ...figures };
}
