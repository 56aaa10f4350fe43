import {
  agendaAt,
  type Excerpt,
  type FactVersion,
  factHistories,
  type MemoryScenario,
  type Turn,
} from "@doubleblind/core";
import { factLabel, factStatements, restated } from "./fact-wording.js";
import { secretsOf } from "./secrets.js";

// These two types are the information boundaries. Prompts are written from them and from nothing
// else, and this file is the only way from a scenario to either.

/** Something true of the persona now. */
export interface LifeFact {
  label: string;
  value: string;
  /** What it was before the last event changed it. A slip of the tongue was never true. */
  before?: string;
}

/** What this one message is to say. */
export interface Assignment {
  /** First-person sentences. Small models keep close to them, so they are the scenario's own if it has any. */
  statements: string[];
  news: string[];
  /** Sentences about other people, to be dropped in as they are. */
  asides: string[];
  opensSession: boolean;
  closing: boolean;
}

/** The director sees this step, and of the others only whether there are any. */
export interface DirectorView {
  goal: string;
  assignment: Assignment;
  moreSteps: boolean;
  conversation: Excerpt;
}

/** The persona sees its life as of now. */
export interface PersonaView {
  name: string;
  voice?: string;
  background?: string;
  life: LifeFact[];
  recentNews: string[];
  assignment: Assignment;
  conversation: Excerpt;
}

// Prompts stay the same size however long a life or a conversation gets.
const SHOWN = { exchanges: 3, facts: 40, news: 3 };

function lifeFact(scenario: MemoryScenario, fact: FactVersion): LifeFact {
  const versions = factHistories(scenario).get(fact.key) ?? [];
  const before = fact.event?.correction ? undefined : versions[versions.indexOf(fact) - 1]?.value;
  return { label: factLabel(fact), value: fact.value, before };
}

function assignmentAt(scenario: MemoryScenario, turn: number): Assignment {
  const { facts, rementions, news } = agendaAt(scenario, turn);
  const step = scenario.schedule[turn - 1];
  const stated = [...facts, ...rementions.map((fact) => restated(scenario, fact))];
  return {
    statements: [...new Set(stated.flatMap((fact) => factStatements(fact).slice(0, 1)))],
    news: news.map((event) => event.news),
    asides: scenario.distractors.filter(({ at }) => at === turn).map(({ say }) => say),
    opensSession: turn === 1 || (step?.newSession ?? false),
    closing: step?.closing ?? false,
  };
}

function excerpt(name: string, turns: readonly Turn[]): Excerpt {
  // The window moves in strides, so that a server's prompt cache holds between them.
  const stride = SHOWN.exchanges;
  const recent = turns.slice(Math.max(0, Math.floor((turns.length - 1) / stride) * stride - 1));
  return {
    from: turns.length - recent.length + 1,
    exchanges: recent.map(({ message, reply }) => ({ message, reply })),
    labels: [name, "Assistant"],
  };
}

export const factsAt = (scenario: MemoryScenario, turn: number): FactVersion[] =>
  [...factHistories(scenario).values()].flatMap(
    (versions) => versions.findLast(({ from }) => from <= turn) ?? [],
  );

/** The facts true at `turn`. Of a long life, the ones that were told last. */
function lifeAt(scenario: MemoryScenario, turn: number): LifeFact[] {
  const life = factsAt(scenario, turn);
  const { toldAt } = secretsOf(scenario);
  const shown =
    life.length <= SHOWN.facts
      ? life
      : life
          .filter((fact) => toldAt(fact) <= turn)
          .sort((a, b) => toldAt(a) - toldAt(b))
          .slice(-SHOWN.facts);
  return shown.map((fact) => lifeFact(scenario, fact));
}

/** What the director may know before the next message. */
export function directorView(scenario: MemoryScenario, turns: readonly Turn[]): DirectorView {
  const turn = turns.length + 1;
  const { name } = scenario.persona;
  return {
    goal: scenario.schedule[turn - 1]?.goal ?? "",
    assignment: assignmentAt(scenario, turn),
    moreSteps: turn < scenario.schedule.length,
    conversation: excerpt(name, turns),
  };
}

/** What the persona may know before the next message. */
export function personaView(scenario: MemoryScenario, turns: readonly Turn[]): PersonaView {
  const turn = turns.length + 1;
  const { name, voice, background } = scenario.persona;
  return {
    name,
    voice,
    background,
    life: lifeAt(scenario, turn),
    recentNews: scenario.timeline
      .filter(({ at }) => at <= turn)
      .sort((a, b) => a.at - b.at)
      .slice(-SHOWN.news)
      .map(({ news }) => news),
    assignment: assignmentAt(scenario, turn),
    conversation: excerpt(name, turns),
  };
}
