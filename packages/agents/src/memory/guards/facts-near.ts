import type { FactVersion, MemoryScenario } from "@doubleblind/core";
import { factAt, factHistories } from "@doubleblind/core/internal";
import { contentWords } from "@doubleblind/match";
import type { Moment } from "./guard.js";
import { ownFact } from "./own-fact.js";

/** In a long life, a common word belongs to hundreds of facts. */
const MOST_FACTS = 30;

const indexes = new WeakMap<MemoryScenario, Map<string, Set<string>>>();

/** The keys of facts, by each word that any of their values or wordings has. */
function indexOf(scenario: MemoryScenario): Map<string, Set<string>> {
  const index = new Map<string, Set<string>>();
  for (const fact of [...factHistories(scenario).values()].flat()) {
    const { claims, values } = ownFact(fact);
    for (const word of [...claims, ...values].flatMap(contentWords)) {
      index.set(word, (index.get(word) ?? new Set<string>()).add(fact.key));
    }
  }
  indexes.set(scenario, index);
  return index;
}

/** The true facts that share a word with a draft, by the rarest word first. No other is worth a question. */
export function factsNear(draft: string, { scenario, turn }: Moment): FactVersion[] {
  const index = indexes.get(scenario) ?? indexOf(scenario);
  const keys = contentWords(draft)
    .flatMap((word) => index.get(word) ?? [])
    .sort((a, b) => a.size - b.size)
    .flatMap((some) => [...some]);
  return [...new Set(keys)]
    .slice(0, MOST_FACTS)
    .flatMap((key) => factAt(scenario, key, turn) ?? []);
}
