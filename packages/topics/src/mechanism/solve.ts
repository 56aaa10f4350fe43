import type { Link, Quantity, System } from "./system.js";

/** One quantity is moved from its usual level, and held there. */
export interface Case {
  moved: Quantity;
  by: number;
  condition?: string | undefined;
  /** A link whose part has failed. */
  failed?: Link;
}

function effectOf(link: Link, change: number, { condition, failed }: Case): number {
  const { from, gain, threshold, exception } = link;
  if (link === failed) return 0;
  const excess = threshold ? Math.max(0, from.usual + change - threshold.at) : 0;
  const felt = change - excess + excess * (threshold?.twist ?? 0);
  return felt * gain * (exception && exception.condition === condition ? exception.twist : 1);
}

/** How far a quantity ends up from its usual level. */
export function shiftOf(system: System, quantity: Quantity, situation: Case): number {
  if (quantity === situation.moved) return situation.by;
  return system
    .filter(({ to }) => to === quantity)
    .map((link) => effectOf(link, shiftOf(system, link.from, situation), situation))
    .reduce((sum, effect) => sum + effect, 0);
}

/** Whether a quantity responded when another was moved. */
export interface Symptom {
  moved: Quantity;
  watched: Quantity;
  responds: boolean;
}

/** The links whose failure, alone, would give all these symptoms. */
export function suspects(system: System, symptoms: readonly Symptom[]): Link[] {
  return system.filter((failed) =>
    symptoms.every(
      ({ moved, watched, responds }) =>
        (shiftOf(system, watched, { moved, by: 1, failed }) !== 0) === responds,
    ),
  );
}
