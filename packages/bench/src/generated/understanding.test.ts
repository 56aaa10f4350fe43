import { generateTopic, mechanismFamilies } from "@doubleblind/topics";
import { expect, it } from "vitest";
import { guessing, markerOf, staleShares } from "./freshness.js";
import { examine } from "./understanding.js";

it("finds a repeated topic wholly stale, and wholly guessable", () => {
  const topics = Array(21).fill(generateTopic({ seed: 1 }));
  expect(staleShares(topics)).toEqual([1]);
  expect(guessing(topics, markerOf)).toEqual([126, 126]);
});

it.each(mechanismFamilies.slice(0, 3))(
  "tells understanding from keywords in a %s",
  async (family) => {
    expect(await examine(generateTopic({ seed: 1, family }), 1)).toMatchObject({
      caught: true,
      truthOrdered: true,
      falseAlarm: false,
      assessor: { ordered: true, overCeiling: [], passed: true },
    });
  },
);

it.each([
  ["rewords its misconception", 9],
  ["has the reference's words in another answer", 14],
])("is sure of credit for a wrong system when the student %s", async (_, seed) => {
  expect((await examine(generateTopic({ seed }), seed)).caught).toBe(true);
});
