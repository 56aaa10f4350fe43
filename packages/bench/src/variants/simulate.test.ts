import { expect, it } from "vitest";
import { simulate } from "./simulate.js";

it("rarely cries wolf among many variants, as it would two at a time", () => {
  const { regression, oneByOne, marked } = simulate({ variants: 8, scenarios: 1, trials: 12 }, 150);
  expect(Math.max(regression, marked)).toBeLessThanOrEqual(0.05);
  expect(oneByOne).toBeGreaterThan(2 * regression);
});

it("finds the one variant that fell, and its checks", () => {
  const { regression, marked } = simulate({ variants: 3, scenarios: 1, trials: 30, fall: 0.4 }, 20);
  expect(Math.min(regression, marked)).toBeGreaterThan(0.9);
});
