import type { VariantComparison } from "@doubleblind/core";
import { csvLines } from "../ci/csv.js";
import { COSTS } from "./cost.js";

/** One row for each figure of each variant. Shares and their changes run from 0 to 1. */
export function csvVariants({ variants, comparisons }: VariantComparison): string {
  const rows = variants.flatMap((variant, index) => {
    const { runId, label, verdicts, score, checks } = variant;
    const against = comparisons[index - 1];
    const decided = verdicts.pass + verdicts.fail;
    const figures = [
      {
        id: "passRate",
        value: decided > 0 ? verdicts.pass / decided : undefined,
        change: against?.passRate,
      },
      { id: "score", value: score, change: against?.score },
      ...checks.map(({ id, passed, total, change }) => ({
        id: `check:${id}`,
        value: passed / total,
        change,
      })),
      ...COSTS.map(({ id, of }) => ({ id, value: of(variant), change: undefined })),
    ];
    return figures.map(({ id, value, change }) => {
      const [low, high] = change?.interval ?? [];
      return [runId, label, id, value, change?.difference, low, high];
    });
  });
  return csvLines(["run", "label", "figure", "value", "difference", "low", "high"], rows);
}
