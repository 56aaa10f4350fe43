import { expect, it } from "vitest";
import { measureProse } from "./measure.js";

it("beats a search for the marker on the development part, and is right when certain", () => {
  const { baseline, development, certain } = measureProse();
  expect(development.f1).toBeGreaterThan(Math.max(0.7, baseline.f1));
  expect(certain.precision).toBeGreaterThanOrEqual(0.95);
});
