import { contentWords } from "@doubleblind/match";
import { expect, it } from "vitest";
import { cultures, namesOf } from "./cultures.js";
import { generateLife } from "./generate-life.js";

it("has no name, in any culture, that is also a word of the wording", () => {
  const lives = Array.from({ length: 40 }, (_, seed) => generateLife({ seed, messages: 300 }));
  const words = new Set(JSON.stringify(lives).match(/(?<=[ "])[a-z]{3,}(?=[ ,.?])/g));
  const wording = new Set([...words].flatMap(contentWords));
  expect(wording).toContain(contentWords("University")[0]);

  const names = cultures
    .map(namesOf)
    .flatMap(({ given, family, towns }) => [
      ...given.female,
      ...given.male,
      ...family.female,
      ...family.male,
      ...towns,
    ]);
  expect([...new Set(names)].filter((name) => wording.has(contentWords(name)[0])).join(" ")).toBe(
    "",
  );
});
