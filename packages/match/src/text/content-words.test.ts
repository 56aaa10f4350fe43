import { expect, test } from "vitest";
import { contentWords } from "./content-words.js";

test("drops stop words, stems the rest and writes numbers in digits", () => {
  expect(contentWords("It's hanging for thirty-seven weeks in the Cafés")).toEqual([
    "hang",
    "37",
    "week",
    "cafe",
  ]);
});

test.each([
  ["The batches were hung", "a batch hangs"],
  ["dried colours", "drying color"],
  ["organised 5 km", "organizing five kilometres"],
  ["children", "child"],
])("%s = %s", (a, b) => expect(contentWords(a)).toEqual(contentWords(b)));

test.each([
  ["two three", ["2", "3"]],
  ["a hundred and five", ["105"]],
  ["two hundred and three hundred", ["200", "300"]],
  ["two dozen", ["24"]],
  ["two and a half", ["2.5"]],
  ["twenty-second", ["22nd"]],
  ["10-12", ["10", "12"]],
  ["007 40k", ["007", "40000"]],
  ["12345678901234567891", ["12345678901234567891"]],
  ["３７", ["37"]],
  ["constructor", ["constructor"]],
])("%s", (text, expected) => expect(contentWords(text)).toEqual(expected));
