import { InputError, type RunHeader, type RunSettings } from "@doubleblind/core";

type Described = RunSettings["target"];

/** A service can move, or gain a target file. Code that was a module can be passed as an object. */
const FAMILIES: readonly Described["kind"][][] = [
  ["url", "file"],
  ["module", "object"],
];

export const isSameTarget = (one: Described, other: Described): boolean =>
  one.kind === other.kind && one.name === other.name;

/** A run's report names one target, so a resumed run must not go on with another. */
export function checkSameTarget(
  { id, settings }: RunHeader,
  now: Described,
  onWarning?: (message: string) => void,
): void {
  const then = settings.target;
  if (isSameTarget(then, now)) return;
  const related = FAMILIES.some((kinds) => kinds.includes(then.kind) && kinds.includes(now.kind));
  if (!related || (then.kind === "module" && now.kind === "module")) {
    throw new InputError(
      `Run ${id} tested "${then.name}", and cannot go on with "${now.name}". Name its own target (--target), or use --replay to test another.`,
    );
  }
  onWarning?.(
    `Run ${id} tested "${then.name}" and goes on with "${now.name}". Its reports name the first.`,
  );
}
