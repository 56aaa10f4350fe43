import {
  type Comparison,
  InputError,
  type RunResult,
  type VariantComparison,
} from "@doubleblind/core";
import { groupBy } from "../group-by.js";
import { comparePair, ORDER } from "./compare.js";
import { variantsOf } from "./variants.js";

const CLAUSES = {
  regression: "Worse than",
  inconclusive: "Too few pairs to tell from",
  improvement: "Better than",
  "no-difference": "No different from",
};

/**
 * Compares runs that were scored under one rubric, each with the first. However many there are, the
 * chance of any false regression is that of one comparison.
 */
export function compareVariantResults(
  results: readonly RunResult[],
  { differences = [] }: { differences?: readonly string[][] } = {},
): VariantComparison {
  const [baseline, ...others] = results;
  if (!baseline || others.length === 0) throw new InputError("Name at least two runs to compare.");
  const comparisons = others.map((result, index) =>
    comparePair(baseline, result, differences[index] ?? [], others.length),
  );
  const nameOf = ({ label, runId }: Comparison["after"]): string =>
    label && results.filter((result) => result.label === label).length === 1 ? label : runId;
  const gravest = comparisons.toSorted(
    (a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict),
  );
  const sentences = [...groupBy(gravest, ({ verdict }) => verdict)].map(
    ([verdict, alike]) =>
      `${CLAUSES[verdict]} ${nameOf(baseline)}: ${alike.map(({ after }) => nameOf(after)).join(", ")}.`,
  );
  return {
    format: 1,
    verdict: gravest[0]?.verdict ?? "inconclusive",
    reason: sentences.join(" "),
    rubric: baseline.rubric,
    variants: variantsOf(baseline, others),
    comparisons,
  };
}
