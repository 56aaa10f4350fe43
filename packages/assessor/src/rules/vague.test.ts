import { expect, it } from "vitest";
import { markOf } from "../mark.test-kit.js";

it.each([
  ["Knows the depth of the pit", "It is pretty deep.", "partial"],
  ["Knows who dug the pit", "It is pretty deep.", "not_started"],
  ["Names the pit", "They use a sort of trench.", "partial"],
  ["Knows the depth of the pit", "They use a sort of trench.", "not_started"],
])("a rough answer must be of the kind asked for: %s, %j is %s", async (asked, message, mark) => {
  const reference = "Ana Voss sank the 14 metre skorrin.";
  expect(await markOf("Where are pots fired?", reference, message, asked)).toBe(mark);
});

it.each([
  ["Let me see, I ought to point out that it is pretty deep.", "partial"],
  ["I would not say that it is pretty deep.", "not_started"],
])("marks what follows a preamble, unless that denies it: %j is %s", async (message, mark) => {
  const [reference, asked] = ["Ana Voss sank the 14 metre skorrin.", "Knows the depth of the pit"];
  expect(await markOf("Where are pots fired?", reference, message, asked)).toBe(mark);
});
