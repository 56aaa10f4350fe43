import type { VariantCheck, VariantColumn, VariantComparison } from "@doubleblind/core";
import { sampleComparison } from "../samples.test-kit.js";

const usage = { input: 900, output: 100 };

function variant(
  n: number,
  label: string,
  recall: Pick<VariantCheck, "passed" | "change">,
): VariantColumn {
  return {
    runId: `run${n}`,
    label,
    target: label,
    verdict: "fail",
    verdicts: { pass: 10, fail: 10, error: 0, invalid: 0, unscored: 0 },
    score: 0.8,
    latency: { medianMs: 100 * n, p95Ms: 900, maxMs: 1000 },
    spend: [
      { role: "target", calls: 20, usage, cost: n / 2 },
      { role: "persona", calls: 20, usage, cost: 0.25 },
    ],
    checks: [
      { id: "abstention", passed: 20, total: 20 },
      { id: "recall", total: 100, ...recall },
    ],
  };
}

/** Three variants. `text` labels the second, and stands wherever else a user's text can. */
export function sampleVariants(text: string): VariantComparison {
  return {
    format: 1,
    verdict: "regression",
    reason: text,
    rubric: text,
    variants: [
      variant(1, "old", { passed: 90 }),
      variant(2, text, {
        passed: 50,
        change: { pairs: 20, difference: -0.4, interval: [-0.6, -0.15] },
      }),
      variant(3, "third", {
        passed: 80,
        change: { pairs: 20, difference: -0.1, interval: [-0.3, 0.05] },
      }),
    ],
    comparisons: ["run2", "run3"].map((runId) => ({ ...sampleComparison(text), after: { runId } })),
  };
}
