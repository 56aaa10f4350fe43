import type { FactVersion, MemoryScenario } from "@doubleblind/core";
import { agendaAt } from "@doubleblind/core/internal";
import { isSaid } from "./fact-wording.js";

/** A fact in the scenario's words alone. Where they lack the value, it follows them bare. */
export const ownWording = (fact: FactVersion): string[] => [
  ...(fact.say ? [fact.say] : []),
  ...(isSaid(fact, [fact.say ?? ""]) ? [] : [`${fact.value}.`]),
];

/** What a step tells, for a language that our own lines are not in. */
export function ownStatements(scenario: MemoryScenario, turn: number): string[] {
  const { news, facts } = agendaAt(scenario, turn);
  const announced = news.flatMap(({ say }) => say ?? []);
  return [...announced, ...facts.filter((fact) => !isSaid(fact, announced)).flatMap(ownWording)];
}

/** The scripted message in such a language. A step with no line at all sends its goal. */
export function ownMessage(scenario: MemoryScenario, turn: number): string {
  const lines = new Set([
    ...ownStatements(scenario, turn),
    ...agendaAt(scenario, turn).rementions.flatMap(ownWording),
    ...scenario.distractors.filter(({ at }) => at === turn).map(({ say }) => say),
  ]);
  return [...lines].join(" ") || (scenario.schedule[turn - 1]?.goal ?? "");
}
