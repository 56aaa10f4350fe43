import { expect, test } from "vitest";
import { excerpt } from "./rows.js";

test("a long quote ends after a whole word", () => {
  const text = "unmistakable ".repeat(40);
  expect(excerpt(`So ${text}`)).toMatch(/^So( unmistakable){22}$/);
});
