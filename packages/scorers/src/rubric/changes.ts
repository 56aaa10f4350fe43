import type { Rubric } from "./schema.js";

/** One setting that differs, and the way to it. */
export interface RubricChange {
  path: string[];
  text: string;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function differences(before: unknown, after: unknown, path: string[]): RubricChange[] {
  const change = (what: string): RubricChange[] => [{ path, text: `${path.join(".")}: ${what}` }];
  if (isRecord(before) || isRecord(after)) {
    const wholeCheck = path.length === 2 && path[0] !== "scenarios";
    if (wholeCheck && !(before && after)) return change(after ? "added" : "removed");
    const entries = (side: unknown): Map<string, unknown> =>
      new Map(isRecord(side) ? Object.entries(side) : []);
    const [then, now] = [entries(before), entries(after)];
    return [...new Set([...then.keys(), ...now.keys()])].flatMap((key) =>
      differences(then.get(key), now.get(key), [...path, key]),
    );
  }
  const [then, now] = [before, after].map((value) => JSON.stringify(value) ?? "none");
  return then === now ? [] : change(`${then} → ${now}`);
}

// A rescore asks about the same two rubrics once for every conversation.
const lastDiff = new WeakMap<Rubric, { before: Rubric; changes: RubricChange[] }>();

export function diffRubrics(before: Rubric, after: Rubric): readonly RubricChange[] {
  const known = lastDiff.get(after);
  if (known?.before === before) return known.changes;
  const changes = differences(before, after, []).filter(({ path }) => path[0] !== "name");
  if (Object.isFrozen(before) && Object.isFrozen(after)) lastDiff.set(after, { before, changes });
  return changes;
}

/** Each setting that differs between two parsed rubrics, such as `pass: 0.7 → 0.9`. */
export function rubricChanges(before: Rubric, after: Rubric): string[] {
  return diffRubrics(before, after).map(({ text }) => text);
}
