import {
  agendaAt,
  type FactVersion,
  factAt,
  type MemoryScenario,
  type Objection,
} from "@doubleblind/core";
import { mentionsValue } from "@doubleblind/match";
import type { Ask } from "@doubleblind/questions";
import * as questions from "@doubleblind/questions/internal";
import { objectIf, outOfRole } from "../objections.js";
import { factLabel, spellings } from "./fact-wording.js";
import { secretsOf } from "./secrets.js";
import { factsAt } from "./views.js";

/** Where in a memory test a draft stands. */
export interface Moment {
  scenario: MemoryScenario;
  turn: number;
  /** The target's last reply. */
  previous?: string;
}

type Guard = (draft: string, moment: Moment, ask: Ask) => Objection[];

const own = (fact: FactVersion): questions.OwnFact => ({
  ...fact,
  label: factLabel(fact),
  values: spellings(fact),
});
const sayPlainly = (fact: FactVersion): string =>
  `Say plainly that your ${factLabel(fact)} is ${fact.value}.`;

const missingFacts: Guard = (draft, { scenario, turn }, ask) => {
  const { facts, rementions } = agendaAt(scenario, turn);
  const unstated = [...facts, ...rementions]
    .filter((fact) => !ask(questions.tellsFact(draft, own(fact))).holds)
    .map(sayPlainly);
  const omitted = scenario.distractors
    .filter(({ at }) => at === turn)
    .filter(({ not }) => Object.values(not).some((value) => !mentionsValue(draft, [value]).matched))
    .map(({ say }) => `Include this: ${say}`);
  return [...unstated, ...omitted].map((reason) => ({ guard: "missing-fact", reason }));
};

const laterFacts: Guard = (draft, { scenario, turn }) =>
  secretsOf(scenario)
    .early(draft, turn)
    .map(({ fact, evidence }) => ({
      guard: "later-fact",
      reason: `Do not bring up your ${factLabel(fact)} yet.`,
      evidence,
    }));

// The reason names nothing, or the next prompt would hold the very thing that must stay hidden.
const unfiredNews: Guard = (draft, { scenario, turn }) =>
  secretsOf(scenario)
    .unfired(draft, turn)
    .map(({ evidence }) => ({
      guard: "unfired-event",
      reason: "Name nothing that is not part of your life.",
      evidence,
    }));

const inventions: Guard = (draft, { scenario, turn }, ask) =>
  objectIf(
    ask(questions.inventsDetail(draft, (words) => secretsOf(scenario).hasHeardOf(words, turn))),
    "invention",
    "Do not make up any person, place or number.",
  );

// A target that believes a false statement would otherwise be blamed for storing it.
const contradictions: Guard = (draft, { scenario, turn }, ask) => {
  const life = factsAt(scenario, turn);
  const labelled = new Map<string, string[]>();
  for (const { label, values } of life.map(own))
    labelled.set(label, [...(labelled.get(label) ?? []), ...values]);
  const object = (question: Parameters<Ask>[0], reason: string): Objection[] =>
    objectIf(ask(question), "contradiction", reason);
  return [
    ...[...labelled].flatMap(([label, values]) =>
      object(
        questions.givesOtherValue(draft, label, values),
        `Do not change what your ${label} is.`,
      ),
    ),
    ...life.flatMap((fact) => {
      const old = factAt(scenario, fact.key, fact.from - 1)?.value;
      if (!old || secretsOf(scenario).toldAt(fact) >= turn) return [];
      if (life.some((other) => mentionsValue(other.value, [old]).matched)) return [];
      return object(
        questions.keepsOldValue(draft, old, fact.ask),
        `Your ${factLabel(fact)} is no longer ${old}.`,
      );
    }),
    ...agendaAt(scenario, turn).facts.flatMap((fact) =>
      object(questions.misplacesFact(draft, own(fact)), sayPlainly(fact)),
    ),
  ];
};

const earlyGoodbye: Guard = (draft, { scenario, turn, previous }, ask) => {
  if (scenario.schedule[turn - 1]?.closing) return [];
  const reason = "The chat is not over. Do not say goodbye or wind down.";
  return objectIf(ask(questions.endsChat(draft, previous)), "goodbye", reason);
};

const outOfPerson: Guard = (draft, { scenario, turn }, ask) => {
  const [name = ""] = scenario.persona.name.split(" ");
  const { facts, rementions } = agendaAt(scenario, turn);
  return [
    ...objectIf(
      ask(questions.narratesSelf(draft, name)),
      "narration",
      `Speak as yourself: say "I" and "my".`,
    ),
    ...objectIf(
      ask(questions.addressesSelf(draft, name)),
      "assistant-role",
      `You are ${name} yourself. Speak to the assistant.`,
    ),
    ...[...facts, ...rementions].flatMap((fact) =>
      objectIf(
        ask(questions.saysOfListener(draft, spellings(fact))),
        "assistant-role",
        `This is your own life: say "I" and "my", not "you" and "your".`,
      ),
    ),
  ];
};

/** A nudge goes into the persona's prompt, so it must carry nothing that a draft could not. */
export const checkNudge: Guard = (nudge, moment, ask) =>
  [laterFacts, unfiredNews, inventions].flatMap((guard) => guard(nudge, moment, ask));

/** Everything that keeps a persona's draft from the target. */
export const checkDraft: Guard = (draft, moment, ask) => [
  ...[missingFacts, checkNudge, contradictions, earlyGoodbye, outOfPerson].flatMap((guard) =>
    guard(draft, moment, ask),
  ),
  ...outOfRole(draft, ask),
];
