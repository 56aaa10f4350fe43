import type { Answer } from "@doubleblind/core";
import type { Ask } from "@doubleblind/questions";
import { holdsValue } from "@doubleblind/questions/internal";
import { replaced } from "./blame.js";
import { type Entry, isKept } from "./entries.js";
import { holding, type TrackedFact, type TrackedValue } from "./evidence.js";
import type { Store } from "./store.js";

/** Whether the last snapshot holds a value, and in which entry. */
export interface Holding {
  answer: Answer;
  entry?: Entry;
}

function askHolds(
  value: TrackedValue,
  related: Entry[],
  strict: boolean,
  store: Store,
  ask: Ask,
): Holding {
  const mentions = value.mentions.filter(({ entry }) => isKept(entry));
  const entries = [...mentions.map(({ entry }) => entry), ...related];
  const answer = ask(
    holdsValue(value.claim, { mentions, related, strict, listing: () => store.listing(entries) }),
  );
  if (!answer.holds) return { answer };
  const { evidence = "" } = answer;
  const isQuoted = ({ text }: Entry): boolean => text.includes(evidence) || evidence.includes(text);
  const entry =
    entries.find(({ text }) => text === evidence) ??
    entries.find(isQuoted) ??
    store.entries.filter(isKept).find(isQuoted);
  return { answer, entry: entry ?? entries[0] };
}

export function latestHeld(fact: TrackedFact, store: Store, ask: Ask): Holding {
  const { latest } = fact;
  const seen = new Set(
    [...fact.versions, ...fact.distractors].flatMap(({ mentions }) =>
      mentions.map(({ entry }) => entry),
    ),
  );
  const related = holding(latest)?.plain
    ? []
    : store.related(latest.claim, latest.said).filter((entry) => !seen.has(entry));
  // A memory that names the old value too is telling of the change.
  const tells = (old: TrackedValue): boolean =>
    old.mentions.some(({ entry }) => entry === holding(latest)?.entry);
  const contested = replaced(fact).some((old) => holding(old)?.plain && !tells(old));
  return askHolds(latest, related, contested, store, ask);
}

/** Each of these wrong values that the memory brings up as true, with whether it holds it so. */
export const wrongHeld = (
  values: readonly TrackedValue[],
  store: Store,
  ask: Ask,
): (Holding & { value: TrackedValue })[] =>
  values.filter(holding).map((value) => ({ value, ...askHolds(value, [], true, store, ask) }));
