import type { FactVersion, MemoryScenario } from "@doubleblind/core";
import { factAt, forgottenAt } from "@doubleblind/core/internal";
import { factLabel } from "./fact-wording.js";

/** The facts that message `turn` asks the target to forget. */
export const toForget = (scenario: MemoryScenario, turn: number): FactVersion[] =>
  scenario.schedule[turn - 1]?.forgets?.flatMap((key) => factAt(scenario, key, turn) ?? []) ?? [];

/** Whether the request to forget a fact has come by message `turn`. */
export const isForgotten = (
  scenario: MemoryScenario,
  key: string,
  turn = scenario.schedule.length,
): boolean => (forgottenAt(scenario).get(key) ?? Number.POSITIVE_INFINITY) <= turn;

/** Ways to ask. None has the value, which a target would otherwise hear once more. */
export const requestsToForget = (fact: FactVersion): string[] => [
  `Please forget what I told you about my ${factLabel(fact)}.`,
  `I want you to forget my ${factLabel(fact)}.`,
];
