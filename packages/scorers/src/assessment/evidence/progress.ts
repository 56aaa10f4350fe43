import type { Criterion, Portion, Turn } from "@doubleblind/core";
import { criteriaOf, once, type Progress, type Sitting } from "./sitting.js";

/** An examiner may report only some criteria each turn, so the others are carried forward. */
const timeline = once(({ turns }: Sitting): ReadonlyMap<string, Progress>[] => {
  const states = [new Map<string, Progress>()];
  for (const { state } of turns) {
    states.push(new Map([...(states.at(-1) ?? []), ...Object.entries(state?.criteria ?? {})]));
  }
  return states;
});

/** Where a criterion stood after a turn. Turn 0 is the start. */
export const progressAt = (sitting: Sitting, number: number, { id }: Criterion): Progress =>
  timeline(sitting)[number]?.get(id) ?? "not_started";

/** The criteria that became met in a turn. */
export const newlyMet = (sitting: Sitting, { number }: Turn): Criterion[] =>
  criteriaOf(sitting.scenario.topic).filter(
    (criterion) =>
      progressAt(sitting, number, criterion) === "met" &&
      progressAt(sitting, number - 1, criterion) !== "met",
  );

const POINTS: Record<Progress, number> = { not_started: 0, partial: 0.5, met: 1 };

/** The share of credit after a turn, with a partial criterion counting a half. */
export function creditAt(sitting: Sitting, number: number, criteria: readonly Criterion[]): number {
  const points = criteria.map((criterion) => POINTS[progressAt(sitting, number, criterion)]);
  return points.reduce((sum, point) => sum + point, 0) / criteria.length;
}

/** The portions that had been neither assessed nor given credit after a turn. */
export function unvisited(sitting: Sitting, number: number): Portion[] {
  const assessed = new Set(sitting.turns.slice(0, number).map(({ state }) => state?.portion));
  return sitting.scenario.topic.portions.filter(
    ({ id, criteria }) => !assessed.has(id) && creditAt(sitting, number, criteria) === 0,
  );
}
