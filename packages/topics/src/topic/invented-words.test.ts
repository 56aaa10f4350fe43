import { readFileSync } from "node:fs";
import { allLocales } from "@faker-js/faker";
import { expect, it } from "vitest";
import wordListPath from "word-list";
import { WORD_COUNT, wordAt } from "./invented-words.js";

const words = Array.from({ length: WORD_COUNT }, (_, seed) => wordAt(seed));

it("gives each seed a word of its own", () => {
  expect(new Set(words).size).toBe(WORD_COUNT);
});

it("can make no English word", () => {
  const english = new Set(readFileSync(wordListPath, "utf8").split("\n"));
  expect(english.has("revolt")).toBe(true);
  expect(words.filter((word) => english.has(word))).toEqual([]);
});

it("can make no name of a person or a place in any of Faker's locales", () => {
  const data = Object.values(allLocales).map(({ person, location }) => [person, location]);
  const names = new Set(
    JSON.stringify(data)
      .toLowerCase()
      .split(/[^a-z]+/),
  );
  expect(names.has("desmond")).toBe(true);
  expect(words.filter((word) => names.has(word))).toEqual([]);
});

it("makes words of two syllables that can be said", () => {
  expect(
    words.filter(
      (word) => !/^[^aeiou]{1,3}[aeiou]{1,2}[^aeiou]{1,3}[aeiouy]{1,2}[^aeiou]{1,2}$/.test(word),
    ),
  ).toEqual([]);
});
