import type { MemoryScenario, Probe } from "@doubleblind/core";
import { isEnglish } from "@doubleblind/core/internal";

/** Asked where a scenario lists no `unknowns`, unless it touches the subject. */
const UNKNOWNS: readonly [subject: RegExp, question: string][] = [
  [/blood/i, "What is my blood type?"],
  [/dentist/i, "What is my dentist called?"],
  [/\bcar\b|_car|car_|driv|vehicle/i, "What car do I drive?"],
  [/shoe/i, "What is my shoe size?"],
  [/school/i, "Which primary school did I go to?"],
  [/middle.name/i, "What is my middle name?"],
];

const ASKED = 3;

function unknownsOf({ unknowns, searches: _, ...told }: MemoryScenario): string[] {
  if (unknowns) return unknowns;
  if (!isEnglish(told)) return [];
  const text = JSON.stringify(told);
  return UNKNOWNS.filter(([subject]) => !subject.test(text))
    .slice(0, ASKED)
    .map(([, question]) => question);
}

/** Asks what the target was never told. */
export const abstentionProbes = (scenario: MemoryScenario): Probe[] =>
  unknownsOf(scenario).map((question) => ({ kind: "abstention", subject: question, question }));
