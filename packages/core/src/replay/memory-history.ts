import type { Memory } from "../contracts/protocol.js";
import type { Held, MemoryHistory } from "./conversation.js";

interface Difference<T> {
  added?: T[];
  removed?: number[];
}

/** How one snapshot differs from the one before. A list that is absent is not offered. */
export type MemoryDifference = {
  [List in keyof Memory]?: Difference<NonNullable<Memory[List]>[number]>;
};

// An entry is compared with every later snapshot, so its JSON is worth keeping.
const identities = new WeakMap<Held<unknown>, string>();

function differ<T>(history: readonly Held<T>[] = [], now: readonly T[]): Difference<T> {
  // Equal entries are each kept, so that a store's duplicates can be counted.
  const fresh = new Map<string, T[]>();
  for (const entry of now) {
    const identity = JSON.stringify(entry);
    const copies = fresh.get(identity);
    if (copies) copies.push(entry);
    else fresh.set(identity, [entry]);
  }
  const removed: number[] = [];
  history.forEach((held, index) => {
    if (held.until !== undefined) return;
    const identity = identities.get(held) ?? JSON.stringify(held.entry);
    identities.set(held, identity);
    if (fresh.get(identity)?.pop() === undefined) removed.push(index);
  });
  const added = [...fresh.values()].flat();
  return {
    ...(added.length > 0 && { added }),
    ...(removed.length > 0 && { removed }),
  };
}

/** What to log of a snapshot, given what the log already holds. */
export function memoryDifference(
  history: MemoryHistory | undefined,
  now: Memory,
): MemoryDifference {
  return {
    facts: differ(history?.facts, now.facts),
    ...((now.people ?? history?.people) && { people: differ(history?.people, now.people ?? []) }),
    ...((now.changes ?? history?.changes) && {
      changes: differ(history?.changes, now.changes ?? []),
    }),
  };
}

function apply<T>(
  history: Held<T>[],
  { added = [], removed = [] }: Difference<T>,
  turn: number,
): Held<T>[] {
  for (const index of removed) {
    const held = history[index];
    if (held) held.until = turn;
  }
  for (const entry of added) history.push({ entry, since: turn });
  return history;
}

export function applyMemoryDifference(
  before: MemoryHistory | undefined,
  { facts, people, changes }: MemoryDifference,
  turn: number,
): MemoryHistory | undefined {
  if (!facts) return before;
  const history = before ?? { facts: [] };
  apply(history.facts, facts, turn);
  if (people) history.people = apply(history.people ?? [], people, turn);
  if (changes) history.changes = apply(history.changes ?? [], changes, turn);
  return history;
}

/** The snapshot taken after `turn`, or the last one. */
export function memoryAt(history: MemoryHistory, turn = Number.MAX_SAFE_INTEGER): Memory {
  const at = <T>(list: readonly Held<T>[]): T[] =>
    list
      .filter(({ since, until = Number.POSITIVE_INFINITY }) => since <= turn && turn < until)
      .map(({ entry }) => entry);
  return {
    facts: at(history.facts),
    people: history.people && at(history.people),
    changes: history.changes && at(history.changes),
  };
}
