import { InputError, parseTopic, SchemaError } from "@doubleblind/core";
import { describe, expect, it } from "vitest";
import { criteriaOf, markedAlone, says } from "../criteria.test-kit.js";
import {
  defineFamily,
  difficulties,
  findGiveaways,
  generateTopic,
  mechanismFamilies,
  writeTopic,
} from "../index.js";
import { designCourse } from "./course.js";
import { shiftOf, suspects } from "./solve.js";
import { market } from "./subjects/market.js";

const optionsFor = (seed) => ({ seed, difficulty: difficulties[seed % 3], portions: 4 });

describe("the solver", () => {
  const [a, b, c] = ["a", "b", "c"].map((name) => ({ name, usual: 100 }));
  const first = { from: a, to: b, gain: 2, threshold: { at: 110, twist: -1 } };
  const second = { from: b, to: c, gain: -3, exception: { condition: "at night", twist: 0 } };
  const direct = { from: a, to: c, gain: 1 };

  it.each([
    ["multiplies along a path, and adds paths", { by: 4 }, -20],
    ["turns back past a threshold", { by: 13 }, -29],
    ["applies an exception", { by: 4, condition: "at night" }, 4],
    ["cuts a failed link", { by: 4, failed: direct }, -24],
  ])("%s", (_, situation, shift) => {
    expect(shiftOf([first, second, direct], c, { moved: a, ...situation })).toBe(shift);
  });

  it("needs a second symptom to tell two faults apart", () => {
    const stuck = { moved: a, watched: c, responds: false };
    expect(suspects([first, second], [stuck])).toEqual([first, second]);
    expect(suspects([first, second], [stuck, { moved: a, watched: b, responds: true }])).toEqual([
      second,
    ]);
  });
});

describe("over 200 seeds", { timeout: 60_000 }, () => {
  const topics = Array.from({ length: 200 }, (_, seed) => generateTopic(optionsFor(seed)));
  const failing = (test) =>
    topics.flatMap((topic) => criteriaOf(topic).filter((one) => !test(one, topic)));

  it("validates, repeats, and leaves no choice of wording open", () => {
    topics.forEach((topic, seed) => {
      expect(generateTopic(optionsFor(seed))).toEqual(parseTopic(topic));
      const texts = [
        topic.handout,
        ...topic.portions.map(({ question }) => question),
        ...criteriaOf(topic).flatMap(Object.values),
      ];
      expect(texts.join()).not.toMatch(/[{}]|NAME|undefined|NaN|\ba [aeio]|-\d/);
    });
    expect(new Set(topics.map(({ title }) => title)).size).toBe(200);
    expect(new Set(topics.map(({ generator }) => generator.family))).toEqual(
      new Set(mechanismFamilies),
    );
  });

  it("gives nothing away, and no misconception is right", () => {
    expect(topics.flatMap(findGiveaways)).toEqual([]);
    expect(failing(({ reference, misconception }) => reference !== misconception)).toEqual([]);
  });

  it("has each marker in its own reference, and nowhere else among the criteria", () => {
    const alone = (one, topic) => one.markers.length === 0 || markedAlone(one, topic);
    expect(failing(alone)).toEqual([]);
  });

  it("never has a change explain why nothing changes", () => {
    const nonSequitur = /which (?!holds|stays)[^,]+, (and )?(so|therefore) .* (steady|unchanged)/;
    expect(failing(({ reference }) => !nonSequitur.test(reference))).toEqual([]);
  });

  it("teaches what is recalled, and leaves every number that is worked out unsaid", () => {
    const taught = ({ id, markers }, { handout }) =>
      markers.length === 0 || says(handout, markers) !== /-(apply|infer)$/.test(id);
    expect(failing(taught)).toEqual([]);
  });

  it("uses no small or round number as a marker", () => {
    const unguessable = ({ markers }) => {
      const number = Number.parseInt(markers[0], 10);
      return Number.isNaN(number) || (number > 12 && number % 5 !== 0);
    };
    expect(failing(unguessable)).toEqual([]);
  });

  it("lets a weak student hold a portion's last misconception through every other answer", () => {
    for (let seed = 0; seed < 200; seed++) {
      const { system, sections } = designCourse(market, {
        ...optionsFor(seed),
        difficulty: difficulties[seed % 2],
      });
      const all = sections.flatMap(({ problems }) => problems);
      for (const held of sections.map(({ problems }) => problems.at(-1))) {
        expect(
          all.filter((each) => each.answer(held.wrong).text !== each.answer(system).text),
        ).toEqual([held]);
      }
    }
  });
});

it("is the default, and a family implies its version", () => {
  const versionOf = (options) => generateTopic({ seed: 7, ...options }).generator.version;
  expect([{}, { version: 1 }, { family: "game" }, { family: "law" }].map(versionOf)).toEqual([
    2, 1, 1, 2,
  ]);
  expect(() => versionOf({ family: "game", version: 2 })).toThrow("belongs to version 1");
  expect(() => versionOf({ version: 3 })).toThrow(InputError);
});

it("is not given to a model to rewrite", async () => {
  await expect(writeTopic({ seed: 7, family: "law", model: {} })).rejects.toThrow("version 2");
});

it("tells a system in a family of the user's own", () => {
  const topic = defineFamily({ ...market, name: "bazaar", titles: ["The NAME Bazaar"] }).generate({
    seed: 7,
  });
  expect(parseTopic(topic)).toMatchObject({
    title: "The Darkuth Bazaar",
    generator: { family: "bazaar" },
  });
  expect(() => defineFamily({ ...market, measures: market.measures.slice(0, 3) })).toThrow(
    SchemaError,
  );
  expect(() => defineFamily({ ...market, titles: ["Bazaars"] })).toThrow("NAME");
});
