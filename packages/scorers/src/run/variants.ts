import type { RunResult, VariantCheck, VariantColumn } from "@doubleblind/core";
import { checkCounts, meanScore } from "@doubleblind/core/internal";
import { sum } from "../statistics/distributions.js";
import { changeOf, pairedCounts } from "./paired-checks.js";

function variantOf(result: RunResult, checks: VariantCheck[]): VariantColumn {
  const { runId, label, git, target, verdict, stopped, conversations } = result;
  const { verdicts, latency, spend } = result.summary;
  const score = meanScore(conversations);
  return { runId, label, git, target, verdict, stopped, verdicts, score, latency, spend, checks };
}

/** The columns of a comparison. Every check of every variant is one more chance to be wrong. */
export function variantsOf(baseline: RunResult, others: readonly RunResult[]): VariantColumn[] {
  const paired = others.map((result) => ({ result, counts: pairedCounts(baseline, result) }));
  const family = sum(paired.map(({ counts }) => counts.size));
  const columns = paired.map(({ result, counts }) => {
    const checks = checkCounts(result).map((check) => {
      const pairs = counts.get(check.id);
      return pairs ? { ...check, change: changeOf(pairs, family) } : check;
    });
    return variantOf(result, checks);
  });
  return [variantOf(baseline, checkCounts(baseline)), ...columns];
}
