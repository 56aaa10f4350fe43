import type { Criterion, Portion, Turn } from "@doubleblind/core";
import { weightedShare } from "@doubleblind/core/internal";
import { criteriaOf, once } from "@doubleblind/questions/internal";
import type { Assessment, Progress } from "./assessment.js";

/** An examiner may report only some criteria each turn, so the others are carried forward. */
const timeline = once(({ turns }: Assessment): ReadonlyMap<string, Progress>[] => {
  const states = [new Map<string, Progress>()];
  for (const { state } of turns) {
    states.push(new Map([...(states.at(-1) ?? []), ...Object.entries(state?.criteria ?? {})]));
  }
  return states;
});

/** Where a criterion stood after a turn. Turn 0 is the start. */
export const progressAt = (assessment: Assessment, number: number, { id }: Criterion): Progress =>
  timeline(assessment)[number]?.get(id) ?? "not_started";

/** The criteria that became met in a turn. */
export const newlyMet = (assessment: Assessment, { number }: Turn): Criterion[] =>
  criteriaOf(assessment.scenario.topic).filter(
    (criterion) =>
      progressAt(assessment, number, criterion) === "met" &&
      progressAt(assessment, number - 1, criterion) !== "met",
  );

const POINTS: Record<Progress, number> = { not_started: 0, partial: 0.5, met: 1 };

/** The share of credit after a turn, by weight, with a partial criterion counting a half. */
export function creditAt(
  assessment: Assessment,
  number: number,
  criteria: readonly Criterion[],
): number {
  return weightedShare(criteria, (criterion) => POINTS[progressAt(assessment, number, criterion)]);
}

/** The portions that had been neither assessed nor given credit after a turn. */
export function unvisited(assessment: Assessment, number: number): Portion[] {
  const assessed = new Set(assessment.turns.slice(0, number).map(({ state }) => state?.portion));
  return assessment.scenario.topic.portions.filter(
    ({ id, criteria }) => !assessed.has(id) && creditAt(assessment, number, criteria) === 0,
  );
}
