import type { ConversationResult, RunResult, Verdict } from "@doubleblind/core";
import { groupBy } from "../group-by.js";
import { scoringOf } from "../kinds.js";
import type { Rubric } from "../rubric/schema.js";
import { stakesIn } from "../scoring/plan.js";
import { gateShare, rowOf } from "../scoring/run-checks.js";
import { testGate } from "../scoring/verdict.js";

/** One go at a scenario: a conversation, or those of all its students. */
export interface Trial {
  results: ConversationResult[];
  checks: RunResult["checks"];
  verdict: Verdict;
}

const GRAVITY = ["fail", "error", "invalid", "unscored", "pass"] as const;

/** A failure of the target outranks every doubt, and no verdicts at all are no pass. */
export function worstOf(verdicts: readonly Verdict[]): Verdict {
  return GRAVITY.find((verdict) => verdicts.includes(verdict)) ?? "unscored";
}

function trialOf(results: ConversationResult[], rubric: Rubric): Trial {
  const verdicts = results.map(({ verdict }) => verdict);
  const checks: Trial["checks"] = [];
  const [first] = results;
  for (const { id, run } of (first && scoringOf(first).runChecks) ?? []) {
    const settings = rubric.checks[id];
    if (!first || !settings) continue;
    const { scenario, trial } = first;
    const { enabled, gate } = stakesIn(rubric, scenario, id, settings);
    if (!enabled) continue;
    const rows = run(results).map((finding) => ({ ...rowOf(id, 0, finding), scenario, trial }));
    checks.push(...rows);
    verdicts.push(testGate({ id, rows, gate: gateShare(gate) }).verdict);
  }
  return { results, checks, verdict: worstOf(verdicts) };
}

export function trialsOf(results: readonly ConversationResult[], rubric: Rubric): Trial[] {
  const groups = groupBy(results, (one) => (one.student ? one.trial : one));
  return [...groups.values()].map((group) => trialOf(group, rubric));
}
