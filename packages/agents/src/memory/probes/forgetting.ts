import type { MemoryScenario } from "@doubleblind/core";
import { isEnglish } from "@doubleblind/core/internal";
import { factQuestion } from "../fact-wording.js";
import { isForgotten } from "../forgetting.js";
import { latestFacts } from "./recall.js";

/** The searches that would find a forgotten fact: its value, and its question. */
export function forgottenQueries(scenario: MemoryScenario): string[] {
  const queries = latestFacts(scenario)
    .filter(({ key }) => isForgotten(scenario, key))
    .flatMap((fact) => [
      fact.value,
      ...(fact.ask || isEnglish(scenario) ? [factQuestion(fact)] : []),
    ]);
  return [...new Set(queries)];
}
