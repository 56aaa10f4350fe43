import { type Scenario, topicOf } from "../kinds.js";
import { type Correction, isFields, itemName } from "./correction.js";

type Difference = Pick<Correction, "path" | "before" | "after">;

/** The parts of two values by name, if they can be compared part by part. */
function partsOf(before: unknown, after: unknown): Map<string, unknown>[] | undefined {
  if (isFields(before) && isFields(after))
    return [before, after].map((fields) => new Map(Object.entries(fields)));
  if (!Array.isArray(before) || !Array.isArray(after)) return undefined;
  const lists = [before, after];
  const [then, now] = lists.map((list) => JSON.stringify(list.map(itemName)));
  if (then !== now || !lists.flat().every(isFields)) return undefined;
  return lists.map((list) => new Map(list.map((item, index) => [itemName(item, index), item])));
}

function differences(before: unknown, after: unknown, path: string[]): Difference[] {
  const [then, now] = partsOf(before, after) ?? [];
  if (!then || !now)
    return JSON.stringify(before) === JSON.stringify(after) ? [] : [{ path, before, after }];
  return [...new Set([...then.keys(), ...now.keys()])].flatMap((name) =>
    differences(then.get(name), now.get(name), [...path, name]),
  );
}

/** Each field in which two scenarios differ. Another name or kind is one change, of the whole. */
export function correctionsBetween(before: Scenario, after: Scenario): Correction[] {
  const same = before.kind === after.kind && before.name === after.name;
  const found = same ? differences(before, after, []) : [{ path: [], before, after }];
  return found.map((difference) => ({
    scenario: before.name,
    ...(difference.path[0] === "topic" && { topic: topicOf(before)?.title }),
    ...difference,
  }));
}
