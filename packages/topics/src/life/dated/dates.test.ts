import { createHash } from "node:crypto";
import { InputError, parseMemoryScenario } from "@doubleblind/core";
import { daysBetween, firstTold, hasExpired, probeTime, timeAt } from "@doubleblind/core/internal";
import fc from "fast-check";
import { expect, it } from "vitest";
import { cultures, generateLife } from "../../index.js";

// The digests are of what the first release gives.
it.each([
  [{ seed: 7 }, "423016b7a0f6"],
  [{ seed: 1, messages: 300 }, "f07c931893fe"],
  [{ seed: 2, messages: 1000, sessions: 5 }, "bb52daa73234"],
  [{ seed: 3, messages: 60, sessions: 30, culture: "turkish" }, "f81955176712"],
])("leaves the undated life of %o as it was", (options, digest) => {
  const hash = createHash("sha256").update(JSON.stringify(generateLife(options)));
  expect(hash.digest("hex").slice(0, 12)).toBe(digest);
});

const anyOptions = fc
  .oneof(fc.integer({ min: 16, max: 40 }), fc.integer({ min: 16, max: 200 }))
  .chain((messages) =>
    fc.record({
      seed: fc.integer(),
      messages: fc.constant(messages),
      sessions: fc.integer({ min: 2, max: Math.floor(messages / 2) }),
      days: fc.oneof(fc.integer({ min: 3, max: 10 }), fc.integer({ min: 3, max: 3650 })),
      culture: fc.constantFrom(...cultures),
    }),
  );
const lives = [
  ...fc.sample(anyOptions, { seed: 1, numRuns: 200 }),
  { seed: 1, messages: 1000, sessions: 2, days: 3 },
  { seed: 2, messages: 1000, sessions: 500, days: 3 },
].map((options) => ({ options, life: generateLife(options) }));

it("gives a valid scenario of the length and the span that were asked for", () => {
  for (const { options, life } of lives) {
    expect(parseMemoryScenario(life)).toEqual(life);
    expect(life.schedule).toHaveLength(options.messages);
    expect(daysBetween(life.start, probeTime(life)) + 1).toBe(options.days);
  }
});

it("has one of everything, however short", () => {
  for (const { life } of lives) {
    const facts = Object.values(life.facts);
    const passed = facts.filter(({ until }) => until).map((plan) => hasExpired(life, plan));
    expect(new Set(passed)).toEqual(new Set([true, false]));
    expect(facts.some(({ implied }) => implied)).toBe(true);
    expect(life.schedule.filter(({ forgets }) => forgets)).toHaveLength(1);
    expect(new Set(life.probes.map(({ ability }) => ability))).toEqual(
      new Set(["temporal", "order", "combination", "application"]),
    );
  }
});

/** The day of an event, worked out as a listener would: from its words, and when they were sent. */
function happenedOn(life, key) {
  const [{ say }, turn] = [...firstTold(life)].find(([fact]) => fact.key === key);
  const named = /^Back on (.*?) I /.exec(say);
  if (named) return Date.parse(`${named[1]} UTC`);
  const ago = ["Today", "Yesterday", "Two", "Three"].indexOf(say.split(" ")[0]);
  return Date.parse(timeAt(life, turn).slice(0, 10)) - ago * 86_400_000;
}

it("expects the answers that follow from what was said", () => {
  for (const { life } of lives) {
    const latest = Object.assign({}, life.facts, ...life.timeline.map(({ changes }) => changes));
    for (const { ability, ask, uses, expect: [answer] = [] } of life.probes) {
      const [first, second] = uses;
      if (ability === "temporal") expect(Date.parse(`${answer} UTC`)).toBe(happenedOn(life, first));
      if (ability === "order") {
        const gap = happenedOn(life, second) - happenedOn(life, first);
        expect(gap).not.toBe(0);
        expect(answer).toBe(latest[gap > 0 ? first : second].value);
      }
      if (ability === "combination") {
        expect(ask).toContain(latest[first].value);
        expect(answer).toBe(latest[second].value);
      }
    }
  }
});

it.each([
  [{ days: 0 }, '"days" must be a whole number from 3 to 3650'],
  [{ days: 30, messages: 15 }, "from 16 to 1000"],
  [{ days: 30, sessions: 1 }, "from 2 to 20"],
])("refuses %o", (options, message) => {
  expect(() => generateLife({ seed: 1, ...options })).toThrow(InputError);
  expect(() => generateLife({ seed: 1, ...options })).toThrow(message);
});
