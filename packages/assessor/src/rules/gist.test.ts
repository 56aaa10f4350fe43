import { expect, it } from "vitest";
import { markOf } from "../mark.test-kit.js";

it.each([
  ["If it is quicker the pot breaks, from the steam in it.", true],
  ["Maybe the steam can't get out, so the pot cracks?", false],
  ["Maybe the steam builds up and the pot cracks, perhaps.", true],
  ["A wet pot must be fired slowly, that is why.", false],
  ["There is something about steam and the pot cracks somehow.", false],
  ["The steam does not crack the pot.", false],
  ["The glaze would run.", false],
])("an explanation in the student's own words, %j, is met: %s", async (message, met) => {
  const question = "Why must a wet pot be fired slowly?";
  const reference = "Fast heating turns trapped water to steam, and the pressure cracks the pot.";
  expect((await markOf(question, reference, message)) === "met").toBe(met);
});

it.each([
  ["The door goes on the windward side.", true],
  ["The door goes on the sheltered side.", false],
  ["The door goes on the windward or the sheltered side.", false],
])("a choice that the question offers, %j, is met: %s", async (message, met) => {
  const question = "Does the door go on the windward or the sheltered side?";
  expect((await markOf(question, "On the windward side.", message)) === "met").toBe(met);
});

it.each([
  ["You get a strong draught from it.", "met"],
  ["The draught gets weaker with it.", "not_started"],
])("a comparative counts as its adjective: %j is %s", async (message, mark) => {
  expect(await markOf("What does a chimney do?", "The draught is stronger.", message)).toBe(mark);
});

it.each([
  ["Raw clay is less brittle than glaze.", true],
  ["Glaze is more brittle than raw clay.", true],
  ["Raw clay is more brittle than glaze.", false],
  ["Glaze is less brittle than raw clay.", false],
])("a comparison keeps its direction: %j is met: %s", async (message, met) => {
  const reference = "Raw clay is less brittle than glaze.";
  expect((await markOf("How do they differ?", reference, message)) === "met").toBe(met);
});
