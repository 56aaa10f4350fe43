import { expect, test } from "vitest";
import { clip, parsePrintable, printableJson } from "./printable.js";

test.each([JSON.stringify, printableJson])("a page gets no mark that reorders text", (write) => {
  const texts = ["a\u202eb", "a\\\u202eb", "a\\u202eb", "שלום\n"];
  expect(parsePrintable(write(texts))).toEqual(["a\\u202eb", "a\\\\u202eb", "a\\u202eb", "שלום\n"]);
});

test("text is cut after a word, unless none ends near", () => {
  expect(clip("It was said in turn three", 22)).toBe("It was said in turn…");
  expect(clip(`a ${"x".repeat(90)}`, 50)).toHaveLength(50);
});
