import { parseMemoryScenario } from "@doubleblind/core";
import { expect, it } from "vitest";
import { generateLife } from "../index.js";

const options = { seed: 7, messages: 120 };
const plain = generateLife(options);
const usable = ["How do I undo a commit?", "Explain tides\nto a child."];
const unusable = [
  "I live in Oslo.",
  "My sister is a vet.",
  "Thanks, goodbye!",
  `Is ${plain.facts["identity/city"].value.toUpperCase()} worth a visit?`,
  "word ".repeat(300),
  " ",
];

it("sends each usable message once, and changes nothing but small talk", () => {
  const life = parseMemoryScenario(
    generateLife({ ...options, filler: [...unusable, ...usable, ...usable] }),
  );
  expect(life.schedule.flatMap(({ say }) => say ?? []).sort()).toEqual(usable.toSorted());
  const agenda = ({ schedule }) => schedule.map(({ goal, say, ...step }) => step);
  expect({ ...life, schedule: agenda(life) }).toEqual({ ...plain, schedule: agenda(plain) });
});

it("says when the filler would go unused", () => {
  expect(() => generateLife({ ...options, filler: unusable })).toThrow("No message of the filler");
  expect(() => generateLife({ seed: 7, messages: 6, filler: usable })).toThrow("no small talk");
});
