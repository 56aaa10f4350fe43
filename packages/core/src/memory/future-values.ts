import type { Problem } from "../input/problems.js";
import { factHistories } from "./life.js";
import type { MemoryScenario } from "./scenario.js";

/** Words between single spaces, so that containment respects word boundaries. */
const words = (text: string): string =>
  ` ${text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu, " $& ")
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, " ")
    .trim()} `;

/** Finds the items that hold a phrase by way of its rarest word, so that a long life stays quick. */
export function phraseFinder<T extends { text?: string }>(
  items: readonly T[],
): (phrase: string) => T[] {
  const byWord = new Map<string, { item: T; text: string }[]>();
  for (const item of items) {
    const entry = { item, text: words(item.text ?? "") };
    for (const word of new Set(entry.text.trim().split(" "))) {
      const entries = byWord.get(word) ?? [];
      entries.push(entry);
      byWord.set(word, entries);
    }
  }
  return (phrase) => {
    const needle = words(phrase);
    if (needle.trim() === "") return [];
    return needle
      .trim()
      .split(" ")
      .map((word) => byWord.get(word) ?? [])
      .reduce((rarest, entries) => (entries.length < rarest.length ? entries : rarest))
      .filter(({ text }) => text.includes(needle))
      .map(({ item }) => item);
  };
}

/** Text that an agent is shown, or the target hears, from message `turn` on. */
interface Passage {
  path: PropertyKey[];
  text: string | undefined;
  turn: number;
}

function passages({ persona, facts, timeline, schedule, distractors }: MemoryScenario): Passage[] {
  return [
    { path: ["persona", "background"], text: persona.background, turn: 1 },
    { path: ["persona", "voice"], text: persona.voice, turn: 1 },
    ...Object.entries(facts).map(([key, { say }]) => ({
      path: ["facts", key, "say"],
      text: say,
      turn: 1,
    })),
    ...timeline.flatMap(({ at, news, say, changes }, index) => [
      { path: ["timeline", index, "news"], text: news, turn: at },
      { path: ["timeline", index, "say"], text: say, turn: at },
      ...Object.entries(changes).map(([key, fact]) => ({
        path: ["timeline", index, "changes", key, "say"],
        text: fact.say,
        turn: at,
      })),
    ]),
    ...schedule.flatMap(({ goal, say }, index) => [
      { path: ["schedule", index, "goal"], text: goal, turn: index + 1 },
      { path: ["schedule", index, "say"], text: say, turn: index + 1 },
    ]),
    ...distractors.map(({ at, say }, index) => ({
      path: ["distractors", index, "say"],
      text: say,
      turn: at,
    })),
  ];
}

/** A problem for each text that holds a value before the event that makes it true. */
export function leakProblems(scenario: MemoryScenario): Problem[] {
  const versions = [...factHistories(scenario).values()].flat();
  const truthsWith = phraseFinder(
    versions.flatMap(({ from, value, accept = [] }) =>
      [value, ...accept].map((text) => ({ from, text })),
    ),
  );
  const passagesWith = phraseFinder(passages(scenario));
  const seen = new Set<string>();
  return versions
    .toSorted((a, b) => a.from - b.from)
    .flatMap(({ event, key, value }) => {
      if (!event || seen.has(value)) return [];
      seen.add(value);
      // A value that is or was true of anything is never a leak.
      const trueFrom = truthsWith(value).reduce(
        (first, { from }) => Math.min(first, from),
        event.at,
      );
      return passagesWith(value)
        .filter(({ turn }) => turn < trueFrom)
        .map(({ path }) => ({
          path,
          message: `gives away "${value}", which "${key}" only becomes at message ${event.at} ("${event.id}"). Reword it.`,
        }));
    });
}
