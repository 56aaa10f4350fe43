import type { CheckResult } from "@doubleblind/core";
import type { Round, SecondOpinion } from "@doubleblind/questions/internal";
import type { Check, Finding } from "../check.js";
import { scoringOf } from "../kinds.js";
import type { Rubric } from "../rubric/schema.js";
import type { Examined } from "./check-cache.js";
import { findingsOf } from "./findings.js";
import { stakesIn, stepsOf, weightOf } from "./plan.js";
import { isDecided } from "./points.js";

/** What one check found, and what rests on it. */
export interface Outcome {
  id: string;
  /** The share of rows that must pass, if the check is a gate. */
  gate: number | undefined;
  rows: CheckResult[];
  /** The rows that close the gate by themselves, if they fail. */
  fatal?: CheckResult[];
}

export function rowOf(id: string, weight: number, finding: Finding): CheckResult {
  const { subject, status, turn, blame, reason, evidence, expected, actual, confidence } = finding;
  // Absent fields stay absent, so that a result equals its own JSON.
  const row: CheckResult =
    subject === undefined ? { id, status, weight } : { id, subject, status, weight };
  if (turn !== undefined) row.turn = turn;
  if (finding.place !== undefined) row.place = finding.place;
  if (blame !== undefined) row.blame = blame;
  if (reason !== undefined) row.reason = reason;
  if (evidence !== undefined) row.evidence = evidence;
  if (expected !== undefined) row.expected = expected;
  if (actual !== undefined) row.actual = actual;
  if (confidence !== undefined) row.confidence = confidence;
  if (finding.ability !== undefined) row.ability = finding.ability;
  if (finding.age !== undefined) row.age = finding.age;
  if (finding.gap !== undefined) row.gap = finding.gap;
  if (!isDecided(row)) return row;
  row.decidedBy = finding.decidedBy ?? "rule";
  if (finding.unsure) row.unsure = true;
  return row;
}

export const gateShare = (gate: boolean | number): number | undefined =>
  gate === false ? undefined : Number(gate);

/** Runs every check that applies. A conversation that did not finish is no evidence, and gets none. */
export function runChecks(
  examined: Examined,
  rubric: Rubric,
  checks: readonly Check[],
  round: Round,
  overrides: { only?: string; secondOpinion?: SecondOpinion } = {},
): Outcome[] {
  const { input } = examined;
  if (input.status !== "completed") return [];
  const { kind, name } = input.scenario;
  const { inapplicable = [] } = scoringOf(input.scenario);
  const outcomes: Outcome[] = [];
  for (const step of stepsOf(rubric, checks)) {
    if (step.id !== (overrides.only ?? step.id)) continue;
    const applies = step.appliesTo(kind);
    if (!applies && inapplicable.length === 0) continue;
    const stakes = stakesIn(rubric, name, step.id, step.stakes);
    if (!stakes.enabled) continue;

    const weight = weightOf(step, stakes, input);
    const outcome: Outcome = { id: step.id, gate: gateShare(stakes.gate), rows: [] };
    const secondOpinion = overrides.secondOpinion ?? stakes.secondOpinion ?? rubric.secondOpinion;
    const findings = applies ? findingsOf(step, examined, round, secondOpinion) : inapplicable;
    for (const finding of findings) {
      const row = rowOf(step.id, weight, finding);
      outcome.rows.push(row);
      if (finding.fatal) outcome.fatal = [...(outcome.fatal ?? []), row];
    }
    outcomes.push(outcome);
  }
  return outcomes;
}
