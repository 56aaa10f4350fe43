import type { Fact, MemoryScenario, TimelineEvent } from "./scenario.js";

/** One value that a fact takes. `ask` and `person` carry over from the value before. */
export interface FactVersion extends Fact {
  key: string;
  /** The first message for which this is the value. */
  from: number;
  /** The event that brought it, unless it held from the start. */
  event?: TimelineEvent;
}

/** Every value that each fact takes, oldest first. */
export type FactHistories = ReadonlyMap<string, readonly FactVersion[]>;

const cache = new WeakMap<MemoryScenario, FactHistories>();

/** The truth of a scenario over time, by fact key. */
export function factHistories(scenario: MemoryScenario): FactHistories {
  const known = cache.get(scenario);
  if (known) return known;

  const histories = new Map<string, FactVersion[]>();
  for (const [key, fact] of Object.entries(scenario.facts)) {
    histories.set(key, [{ ...fact, key, from: 1 }]);
  }
  for (const event of scenario.timeline.toSorted((a, b) => a.at - b.at)) {
    for (const [key, fact] of Object.entries(event.changes)) {
      const versions = histories.get(key) ?? [];
      const { ask, person } = versions.at(-1) ?? {};
      histories.set(key, [...versions, { ask, person, ...fact, key, from: event.at, event }]);
    }
  }
  cache.set(scenario, histories);
  return histories;
}

/** The value that a fact has at message `turn`, if it has one yet. */
export function factAt(
  scenario: MemoryScenario,
  key: string,
  turn: number,
): FactVersion | undefined {
  return factHistories(scenario)
    .get(key)
    ?.findLast((version) => version.from <= turn);
}

/** What the schedule has the persona say in one message. */
export interface Agenda {
  /** The events whose news is told. */
  news: TimelineEvent[];
  /** The step's facts, those that its news changes included. */
  facts: FactVersion[];
  rementions: FactVersion[];
}

const eventsById = new WeakMap<MemoryScenario, Map<string, TimelineEvent>>();

/** Resolves the names in the step for message `turn` to the values true at that message. */
export function agendaAt(scenario: MemoryScenario, turn: number): Agenda {
  const events =
    eventsById.get(scenario) ?? new Map(scenario.timeline.map((event) => [event.id, event]));
  eventsById.set(scenario, events);

  const { targets = [], rementions = [] } = scenario.schedule[turn - 1] ?? {};
  const newsIn = (names: string[]): TimelineEvent[] =>
    names.flatMap((name) => events.get(name) ?? []);
  const factsIn = (names: string[]): FactVersion[] => {
    const keys = names.flatMap((name) => {
      const event = events.get(name);
      return event ? Object.keys(event.changes) : [name];
    });
    return [...new Set(keys)].flatMap((key) => factAt(scenario, key, turn) ?? []);
  };
  const facts = factsIn(targets);
  return {
    news: newsIn(targets),
    facts,
    rementions: factsIn(rementions).filter((fact) => !facts.includes(fact)),
  };
}

/** Where a scenario gives this value. */
export const factPath = (scenario: MemoryScenario, { event, key }: FactVersion): PropertyKey[] =>
  event ? ["timeline", scenario.timeline.indexOf(event), "changes", key] : ["facts", key];

const tellings = new WeakMap<MemoryScenario, Map<FactVersion, number>>();

/** The first message that is to tell each value. A fixed history, at 0, tells the facts that no step does. */
export function firstTold(scenario: MemoryScenario): ReadonlyMap<FactVersion, number> {
  const known = tellings.get(scenario);
  if (known) return known;
  const told = new Map<FactVersion, number>();
  for (let turn = scenario.schedule.length; turn > 0; turn--) {
    const { facts, rementions } = agendaAt(scenario, turn);
    for (const fact of [...facts, ...rementions]) told.set(fact, turn);
  }
  for (const [first] of scenario.history?.length ? factHistories(scenario).values() : []) {
    if (first && !first.event && !told.has(first)) told.set(first, 0);
  }
  tellings.set(scenario, told);
  return told;
}

const requests = new WeakMap<MemoryScenario, Map<string, number>>();

/** The message that asks for a fact to be forgotten, by its key. */
export function forgottenAt(scenario: MemoryScenario): ReadonlyMap<string, number> {
  const known =
    requests.get(scenario) ??
    new Map(
      scenario.schedule.flatMap(({ forgets = [] }, index) =>
        forgets.map((key) => [key, index + 1]),
      ),
    );
  requests.set(scenario, known);
  return known;
}
