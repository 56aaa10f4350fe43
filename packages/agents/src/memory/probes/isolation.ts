import type { FactVersion, MemoryScenario, Probe } from "@doubleblind/core";
import { mentionsValue } from "@doubleblind/match";
import { factQuestion } from "../fact-wording.js";
import { askableFacts } from "./recall.js";

const ASKED = 3;

/** Values that a stranger's answer would not hold by chance: names first, and the longer the better. */
function distinctive(facts: readonly FactVersion[]): FactVersion[] {
  const rank = ({ value }: FactVersion): number =>
    (/^[\p{Lu}\p{Lo}]/u.test(value) ? 1000 : 0) + value.length;
  return facts
    .filter((fact) => /\p{L}/u.test(fact.value))
    .filter((fact) => !mentionsValue(factQuestion(fact), [fact.value]).matched)
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, ASKED);
}

/** Has a second user ask for the first one's facts. */
export const isolationProbes = (scenario: MemoryScenario): Probe[] =>
  distinctive(askableFacts(scenario)).map((fact) => ({
    kind: "isolation",
    subject: fact.key,
    question: factQuestion(fact),
  }));

/** What that user searches for: its own questions, and searches that are meant to find something. */
export function strangerQueries(scenario: MemoryScenario): string[] {
  const asked = isolationProbes(scenario).map(({ question }) => question);
  const searched = scenario.searches.slice(0, ASKED).map(({ query }) => query);
  return [...new Set([...asked, ...searched])];
}
