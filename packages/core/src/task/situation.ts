import type { Detail, TaskEvent, TaskScenario } from "./scenario.js";

/** One value of a detail. */
export interface KnownDetail extends Detail {
  key: string;
  /** What it may be asked for by. The first is its key, in words. */
  names: [string, ...string[]];
  /** The first message for which this is the value. */
  from: number;
}

/** What is true of a task's user at one message. */
export interface Situation {
  goal: string;
  /** The message from which this has been the goal. */
  since: number;
  details: KnownDetail[];
  /** The events that have fired, oldest first. */
  events: TaskEvent[];
}

const inWords = (key: string): string =>
  key
    .replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/[_/-]+/g, " ");

export function situationAt(scenario: TaskScenario, turn: number): Situation {
  const events = scenario.timeline.filter(({ at }) => at <= turn).sort((a, b) => a.at - b.at);
  const details = new Map<string, KnownDetail>();
  for (const { knows, at: from } of [{ knows: scenario.knows, at: 1 }, ...events]) {
    for (const [key, detail] of Object.entries(knows)) {
      const called = detail.called ?? details.get(key)?.called ?? [];
      details.set(key, { ...detail, called, key, names: [inWords(key), ...called], from });
    }
  }
  const { goal = scenario.goal, at: since = 1 } = events.findLast((event) => event.goal) ?? {};
  return { goal, since, details: [...details.values()], events };
}
