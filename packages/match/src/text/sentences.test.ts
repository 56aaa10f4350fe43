import { expect, test } from "vitest";
import { sentences } from "./sentences.js";

test.each([
  [["Dr. Korvath set it at 0.05.", "Why?", "Nobody knows!"]],
  [["J. R. Hale lives on Elm St. in the U.S.", "He likes it."]],
  [['She asked "why?" and left.', '"Fine."', "Well... maybe, e.g. Tuesday."]],
  [["See example.com for more.", "it works. ".trim(), "really"]],
])("%j", (parts) => expect(sentences(parts.join(" "))).toEqual(parts));

test("lines and other scripts' full stops end sentences", () => {
  expect(sentences("1. Wash it\n\n2. Dry it\n你好。再见！")).toEqual([
    "1. Wash it",
    "2. Dry it",
    "你好。",
    "再见！",
  ]);
});

test("blank text has none", () => expect(sentences(" \n ")).toEqual([]));

test("a letter after an article ends a sentence, though an initial does not", () => {
  expect(sentences("She got an A. Nobody else did. Ask J. Okoro.")).toEqual([
    "She got an A.",
    "Nobody else did.",
    "Ask J. Okoro.",
  ]);
});
