import type { CheckResult } from "@doubleblind/core";
import { mean } from "./distributions.js";
import { chanceOfRise, differenceInterval } from "./paired.js";

export type Gap = NonNullable<CheckResult["gap"]>;

/** The chance that a fair examiner is accused, each way. The gaps of a `family` share it equally. */
const riskEachWay = (family: number): number => 0.025 / family;

/** What paired differences show. `range` is the largest that there can be, and `step` a usual one. */
export function gapOf(
  differences: readonly number[],
  { range, step, family }: { range: number; step: number; family: number },
): { gap: Gap; excludesZero: boolean; beyondChance: boolean } {
  const shares = differences.map((difference) => difference / range);
  const [low, high] = differenceInterval(shares, step / range, family);
  const average = mean(differences);
  return {
    gap: {
      mean: average,
      interval: [low * range, high * range],
      pairs: differences.length,
      lower: differences.filter((difference) => difference < 0).length,
      higher: differences.filter((difference) => difference > 0).length,
    },
    excludesZero: low > 0 || high < 0,
    // The interval is approximate. Flipping signs assumes only that the two of a pair are alike.
    beyondChance:
      chanceOfRise(shares.map((share) => share * Math.sign(average))) <= riskEachWay(family),
  };
}

/** The fewest pairs in which a gap can be beyond chance: they must all lean one way. */
export const fewestPairs = (family: number): number => Math.ceil(-Math.log2(riskEachWay(family)));
