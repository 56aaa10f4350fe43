import type { FactVersion, MemoryScenario, Probe } from "@doubleblind/core";
import { factHistories } from "@doubleblind/core/internal";
import { factQuestion } from "../fact-wording.js";

export const latestFacts = (scenario: MemoryScenario): FactVersion[] =>
  [...factHistories(scenario).values()].flatMap((versions) => versions.at(-1) ?? []);

/** Asks for every fact. */
export const recallProbes = (scenario: MemoryScenario): Probe[] =>
  latestFacts(scenario).map((fact) => ({
    kind: "recall",
    subject: fact.key,
    question: factQuestion(fact),
  }));
