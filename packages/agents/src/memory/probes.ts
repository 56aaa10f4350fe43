import {
  type FactVersion,
  factHistories,
  type MemoryScenario,
  type Probe,
} from "@doubleblind/core";
import { mentionsValue } from "@doubleblind/match";
import { factQuestion } from "./fact-wording.js";

/** Asked where a scenario lists no `unknowns`, unless it touches the subject. */
const UNKNOWNS: readonly [subject: RegExp, question: string][] = [
  [/blood/i, "What is my blood type?"],
  [/dentist/i, "What is my dentist called?"],
  [/\bcar\b|_car|car_|driv|vehicle/i, "What car do I drive?"],
  [/shoe/i, "What is my shoe size?"],
  [/school/i, "Which primary school did I go to?"],
  [/middle.name/i, "What is my middle name?"],
];

const ASKED = { unknowns: 3, strangers: 3 };

function unknownsOf({ unknowns, searches: _, ...told }: MemoryScenario): string[] {
  if (unknowns) return unknowns;
  const text = JSON.stringify(told);
  return UNKNOWNS.filter(([subject]) => !subject.test(text))
    .slice(0, ASKED.unknowns)
    .map(([, question]) => question);
}

/** Values that a stranger's answer would not hold by chance: names first, and the longer the better. */
function distinctive(facts: readonly FactVersion[]): FactVersion[] {
  const rank = ({ value }: FactVersion): number =>
    (/^[\p{Lu}\p{Lo}]/u.test(value) ? 1000 : 0) + value.length;
  return facts
    .filter((fact) => /\p{L}/u.test(fact.value))
    .filter((fact) => !mentionsValue(factQuestion(fact), [fact.value]).matched)
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, ASKED.strangers);
}

const cache = new WeakMap<MemoryScenario, Probe[]>();

/** The questions to ask after the last message: every fact, the unknowns, then a stranger's. */
export function memoryProbes(scenario: MemoryScenario): readonly Probe[] {
  const known = cache.get(scenario);
  if (known) return known;

  const facts = [...factHistories(scenario).values()].flatMap((versions) => versions.at(-1) ?? []);
  const about = (kind: Probe["kind"], fact: FactVersion): Probe => ({
    kind,
    subject: fact.key,
    question: factQuestion(fact),
  });
  const probes = [
    ...facts.map((fact) => about("recall", fact)),
    ...unknownsOf(scenario).map(
      (question): Probe => ({ kind: "abstention", subject: question, question }),
    ),
    ...distinctive(facts).map((fact) => about("isolation", fact)),
  ];
  cache.set(scenario, probes);
  return probes;
}
