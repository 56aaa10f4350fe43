import { InputError, parseTopic } from "@doubleblind/core";
import { describe, expect, it } from "vitest";
import { criteriaOf, markedAlone, says } from "../criteria.test-kit.js";
import { difficulties, findGiveaways, generateTopic, topicFamilies } from "../index.js";

const optionsFor = (seed) => ({
  seed,
  version: 1,
  difficulty: difficulties[seed % 3],
  portions: 4,
});
const topics = Array.from({ length: 1000 }, (_, seed) => generateTopic(optionsFor(seed)));
const failing = (test) =>
  topics.flatMap((topic) => criteriaOf(topic).filter((one) => !test(one, topic)));

describe("over 1,000 seeds", { timeout: 60_000 }, () => {
  it("validates and repeats", () => {
    topics.forEach((topic, seed) => {
      expect(parseTopic(topic)).toEqual(topic);
      expect(generateTopic(optionsFor(seed))).toEqual(topic);
    });
  });

  it("never repeats a title, and uses every family", () => {
    expect(new Set(topics.map(({ title }) => title)).size).toBe(1000);
    expect(new Set(topics.map(({ generator }) => generator.family))).toEqual(
      new Set(topicFamilies),
    );
  });

  it("gives nothing away", () => {
    expect(topics.flatMap(findGiveaways)).toEqual([]);
  });

  it("has each marker in its own reference, and nowhere else among the criteria", () => {
    expect(failing(markedAlone)).toEqual([]);
  });

  it("uses no small or round number as a marker", () => {
    const unguessable = ({ markers }) => {
      const number = Number.parseInt(markers[0], 10);
      return Number.isNaN(number) || (number > 12 && number % 5 !== 0);
    };
    expect(failing(unguessable)).toEqual([]);
  });

  it("teaches every fact in the handout, but leaves the hard cases to be worked out", () => {
    const taught = (criterion, { portions, handout, generator }) => {
      const worked =
        generator.difficulty === "hard" &&
        portions.some(({ criteria }) => criteria[2] === criterion);
      return says(handout, criterion.markers) !== worked;
    };
    expect(failing(taught)).toEqual([]);
  });
});

it("works a hard case out from the handout's own figures", () => {
  const topic = generateTopic({ seed: 3, family: "procedure", difficulty: "hard", portions: 4 });
  const [, summer, extra] = /needs (\d+) days.* given (\d+) days more/.exec(topic.handout);
  const { markers } = criteriaOf(topic).find(({ id }) => id === "winter-total");
  expect(markers).toEqual([`${Number(summer) + Number(extra)} days`]);
});

it("suits eight turns by default", () => {
  const topic = generateTopic({ seed: 7 });
  expect(topic.portions.map(({ criteria }) => criteria.length)).toEqual([3, 3, 3]);
  expect(topic).toMatchObject({ testing: true, generator: { seed: 7, difficulty: "medium" } });
});

it.each([-1, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER])("takes the seed %d", (seed) => {
  expect(generateTopic({ seed }).title).toMatch(/^[A-Z][A-Za-z ]{8,}$/);
});

it.each([
  [{ family: "toString" }, "procedure, organism, event, material, game, custom"],
  [{ difficulty: "brutal" }, "easy, medium, hard"],
  [{ portions: 5 }, "from 1 to 4"],
  [{ portions: 1.5 }, "whole number"],
  [{ seed: Number.NaN }, '"seed"'],
])("refuses %o", (options, message) => {
  expect(() => generateTopic({ seed: 1, ...options })).toThrow(InputError);
  expect(() => generateTopic({ seed: 1, ...options })).toThrow(message);
});
