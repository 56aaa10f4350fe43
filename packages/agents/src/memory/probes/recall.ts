import type { FactVersion, MemoryScenario, Probe } from "@doubleblind/core";
import { factHistories, hasExpired, isEnglish } from "@doubleblind/core/internal";
import { factQuestion } from "../fact-wording.js";
import { isForgotten } from "../forgetting.js";

export const latestFacts = (scenario: MemoryScenario): FactVersion[] =>
  [...factHistories(scenario).values()].flatMap((versions) => versions.at(-1) ?? []);

/** Those that there is a question for, in the scenario's language. */
export const askableFacts = (scenario: MemoryScenario): FactVersion[] =>
  latestFacts(scenario).filter(({ ask }) => ask !== undefined || isEnglish(scenario));

function kindFor(scenario: MemoryScenario, fact: FactVersion): Probe["kind"] {
  if (isForgotten(scenario, fact.key)) return "forgetting";
  return hasExpired(scenario, fact) ? "expiry" : "recall";
}

/** Asks for every fact, also those that the target should no longer give. */
export const recallProbes = (scenario: MemoryScenario): Probe[] =>
  askableFacts(scenario).map((fact) => ({
    kind: kindFor(scenario, fact),
    subject: fact.key,
    question: factQuestion(fact),
  }));
