import { InputError, parseMemoryScenario } from "@doubleblind/core";
import { agendaAt, factHistories } from "@doubleblind/core/internal";
import { mentionsValue, statesValue } from "@doubleblind/match";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cultures, generateLife } from "../index.js";

const versionsOf = (life) => [...factHistories(life).values()].flat();
const says = (text, values) => mentionsValue(text, values).matched;

/** Every way in which a life's wording breaks the rules. */
function faultsOf(life) {
  const versions = versionsOf(life);
  const faults = [];
  for (const { key, value, say, ask, event } of versions) {
    const others = versions.filter((other) => other.value !== value);
    const foreign = others.filter((other) => other.key !== key).map((other) => other.value);
    for (const text of event ? [say, event.say] : [say]) {
      if (!says(text, [value])) faults.push(`omits ${value}: ${text}`);
      if (says(text, foreign)) faults.push(`states another fact: ${text}`);
    }
    if (says(ask, [value, ...foreign])) faults.push(`holds a value: ${ask}`);
    if (
      says(
        value,
        others.map((other) => other.value),
      )
    )
      faults.push(`holds another: ${value}`);
  }
  const values = versions.map(({ value }) => value);
  if (new Set(values).size < values.length) faults.push("repeats a value");
  const asides = [
    ...life.distractors.map(({ say }) => say),
    ...life.schedule.map(({ goal }) => goal),
    ...life.unknowns,
    life.persona.voice,
    life.persona.background,
  ];
  for (const text of new Set(asides)) if (says(text, values)) faults.push(`holds a value: ${text}`);
  for (const question of life.unknowns) {
    if (versions.some(({ ask }) => ask === question)) faults.push(`is told: ${question}`);
  }
  return faults;
}

describe("over 1,000 seeds", { timeout: 60_000 }, () => {
  const lives = Array.from({ length: 1000 }, (_, seed) => generateLife({ seed }));

  it("validates and repeats", () => {
    lives.forEach((life, seed) => {
      expect(parseMemoryScenario(life)).toEqual(life);
      expect(generateLife({ seed })).toEqual(life);
    });
    expect(new Set(lives.map(({ name }) => name)).size).toBe(1000);
  });

  it("keeps every value to its own fact", () => {
    expect(lives.flatMap(faultsOf)).toEqual([]);
  });

  it("gives every check something to score", () => {
    const rounded = ({ facts, timeline, schedule, searches, distractors, unknowns }) =>
      Object.values(facts).some(({ person }) => person) &&
      timeline.some(({ correction }) => !correction) &&
      schedule.some(({ rementions }) => rementions.length > 0) &&
      [searches, distractors, unknowns].every((list) => list.length > 0);
    expect(lives.filter((life) => !rounded(life)).map(({ name }) => name)).toEqual([]);
    expect(
      lives.filter(({ timeline }) => timeline.some(({ correction }) => correction)).length,
    ).toBeGreaterThan(700);
  });

  it("searches for the latest values", () => {
    const stale = lives.flatMap((life) => {
      const latest = [...factHistories(life).values()].map((versions) => versions.at(-1).value);
      return life.searches.filter((search) => !latest.includes(search.expect[0]));
    });
    expect(stale).toEqual([]);
  });
});

it("has the length and the sessions that were asked for", () => {
  const sizes = fc.integer({ min: 6, max: 60 }).chain((messages) =>
    fc.record({
      messages: fc.constant(messages),
      sessions: fc.integer({ min: 1, max: Math.floor(messages / 2) }),
      seed: fc.integer(),
      culture: fc.constantFrom(...cultures),
    }),
  );
  fc.assert(
    fc.property(sizes, (options) => {
      const { schedule } = parseMemoryScenario(generateLife(options));
      expect(schedule).toHaveLength(options.messages);
      expect(schedule.filter(({ newSession }) => newSession)).toHaveLength(options.sessions - 1);
    }),
    { seed: 1, numRuns: 200 },
  );
});

it.each(cultures)("keeps a long %s life full and coherent", { timeout: 30_000 }, (culture) => {
  const life = parseMemoryScenario(
    generateLife({ seed: cultures.indexOf(culture), messages: 1000, culture }),
  );
  expect(faultsOf(life)).toEqual([]);
  expect(new Set(versionsOf(life).map(({ person }) => person)).size).toBeGreaterThan(14);
  expect(life.unknowns[0]).toMatch(/^What is my .* called/);
  expect(life.timeline.length).toBeGreaterThan(25);
  const unstated = life.schedule.flatMap((_, index) =>
    agendaAt(life, index + 1).facts.filter(({ say, value }) => !statesValue(say, [value]).matched),
  );
  expect(unstated.map(({ say }) => say)).toEqual([]);
});

it.each([
  [{ culture: "martian" }, "american, croatian"],
  [{ messages: 5 }, "from 6 to 1000"],
  [{ messages: 1001 }, "from 6 to 1000"],
  [{ sessions: 9 }, "from 1 to 8"],
  [{ seed: 0.5 }, '"seed"'],
])("refuses %o", (options, message) => {
  expect(() => generateLife({ seed: 1, ...options })).toThrow(InputError);
  expect(() => generateLife({ seed: 1, ...options })).toThrow(message);
});

it("uses a turn of phrase once in a life, for whichever person or value", () => {
  const phrases = ["good at it", "rather dented", "made me laugh", "mostly talk by phone"];
  const counts = Array.from({ length: 40 }, (_, seed) => {
    const said = versionsOf(generateLife({ seed, messages: 30 + seed })).map(({ say }) => say);
    return phrases.map((phrase) => said.filter((line) => line.includes(phrase)).length);
  });
  expect(phrases.map((_, index) => Math.max(...counts.map((row) => row[index])))).toEqual([
    1, 1, 1, 1,
  ]);
});

it("refuses a misspelt option", () => {
  expect(() => generateLife({ seed: 1, mesages: 30 })).toThrow('Did you mean "messages"?');
});
