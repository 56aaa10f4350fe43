import type { ConversationResult, RunResult, Verdict } from "@doubleblind/core";
import type { Finding, ScenarioCheck } from "../check.js";
import { type Group, groupBy } from "../group-by.js";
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

/** The rows of checks across conversations, and the verdict of their gates. */
export type Across = Pick<Trial, "checks" | "verdict">;

function across(
  checks: readonly ScenarioCheck[],
  { scenario, trial }: Pick<ConversationResult, "scenario" | "trial">,
  rubric: Rubric,
  run: (check: ScenarioCheck) => Finding[],
): Across {
  const outcomes = checks.flatMap((check) => {
    const { id } = check;
    const settings = rubric.checks[id];
    const stakes = settings && stakesIn(rubric, scenario, id, settings);
    if (!stakes?.enabled) return [];
    const rows = run(check).map((finding) => ({ ...rowOf(id, 0, finding), scenario, trial }));
    return { id, rows, gate: gateShare(stakes.gate) };
  });
  return {
    checks: outcomes.flatMap(({ rows }) => rows),
    verdict: worstOf(["pass", ...outcomes.map((outcome) => testGate(outcome).verdict)]),
  };
}

function trialOf(results: Group<ConversationResult>, rubric: Rubric): Trial {
  const { runChecks = [] } = scoringOf(results[0]);
  const { checks, verdict } = across(runChecks, results[0], rubric, ({ run }) =>
    run(results, results),
  );
  return { results, checks, verdict: worstOf([verdict, ...results.map((one) => one.verdict)]) };
}

/** What the checks of a whole scenario find. Their rows belong to no one trial. */
export function acrossTrials(
  results: Group<ConversationResult>,
  wholeRun: readonly ConversationResult[],
  rubric: Rubric,
): Across {
  const { scenarioChecks = [] } = scoringOf(results[0]);
  const where = { scenario: results[0].scenario, trial: 0 };
  return across(scenarioChecks, where, rubric, ({ run }) => run(results, wholeRun));
}

export function trialsOf(results: readonly ConversationResult[], rubric: Rubric): Trial[] {
  const groups = groupBy(results, (one) => (one.student ? one.trial : one));
  return [...groups.values()].map((group) => trialOf(group, rubric));
}
