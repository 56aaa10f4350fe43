import { expect, it } from "vitest";
import { movesAnotherWay } from "./direction.js";
import { readStatement } from "./terms.js";

const reference = readStatement("Demand rises, so the stock falls.");

it.each([
  ["Demand drops, so the stock goes up.", true],
  ["Demand climbs, but the stock stays the same.", true],
  ["The stock goes down because demand increases.", false],
  ["The stock does not rise.", false],
  ["Prices fall.", false],
])("%s moves another way: %s", (claim, differs) => {
  expect(movesAnotherWay({ reference }, readStatement(claim))).toBe(differs);
});
