import { expect, test } from "vitest";
import { parsePrintable, printableJson } from "./printable.js";

test.each([JSON.stringify, printableJson])("a page gets no mark that reorders text", (write) => {
  const texts = ["a\u202eb", "a\\\u202eb", "a\\u202eb", "שלום\n"];
  expect(parsePrintable(write(texts))).toEqual(["a\\u202eb", "a\\\\u202eb", "a\\u202eb", "שלום\n"]);
});
