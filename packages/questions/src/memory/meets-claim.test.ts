import { expect, it } from "vitest";
import { meetsClaim } from "./meets-claim.js";

it.each([
  ["A vegetarian chilli.", "The dish has no meat.", [0.98, 0], { holds: true, sure: true }],
  ["Roast chicken.", "The dish has no meat.", [0, 0.99], { holds: false, sure: true }],
  ["Mushroom risotto.", "The dish has no meat.", [0, 0.01], { holds: true, sure: false }],
  ["I don't know.", "The dish has no meat.", [0.01, 0], { holds: false, sure: false }],
  ["Mushroom risotto.", "The dish is Thai.", [0.01, 0], { holds: false, sure: false }],
])("weighs a reading of %j against %j", (reply, claim, [support, denial], ruling) => {
  const steps = meetsClaim({ question: "What should I cook?", reply }, claim).read();
  steps.next();
  expect(steps.next({ support, denial }).value).toMatchObject(ruling);
});
