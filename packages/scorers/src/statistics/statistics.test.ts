import { type Random, seededRandom } from "@doubleblind/core/internal";
import { expect, it } from "vitest";
import { tCritical } from "./distributions.js";
import { chanceOfRise, differenceInterval } from "./paired.js";
import { clusteredRate, passK, rateOf } from "./rates.js";

const RUNS = 1000;
const times = <T>(count: number, make: () => T) => Array.from({ length: count }, make);
const binomial = (random: Random, n: number, p: number) =>
  times(n, () => random.chance(p)).filter(Boolean).length;
const coverage = (truth: number, interval: () => readonly number[] | undefined) =>
  times(RUNS, interval).filter(([low = 1, high = 0] = []) => low <= truth && truth <= high).length /
  RUNS;

it("agrees with published tables", () => {
  expect(rateOf(8, 10).interval).toEqual([expect.closeTo(0.4439, 4), expect.closeTo(0.9748, 4)]);
  expect(rateOf(0, 20).interval).toEqual([0, expect.closeTo(0.1684, 4)]);
  expect(rateOf(5000, 10_000).interval).toEqual([
    expect.closeTo(0.4902, 4),
    expect.closeTo(0.5098, 4),
  ]);
  expect([1, 9, 1000].map((degrees) => tCritical(degrees))).toEqual(
    [12.706, 2.262, 1.962].map((t) => expect.closeTo(t, 3)),
  );
  expect(chanceOfRise([...Array(9).fill(1), -1, 0])).toBeCloseTo(11 / 1024, 8);
  expect([tCritical(10, 5), tCritical(30, 50)]).toEqual(
    [3.169, 3.646].map((t) => expect.closeTo(t, 3)),
  );
  expect(chanceOfRise([3, 2, -1])).toBe(2 / 8);
  expect(passK({ passed: 3, total: 4 })).toEqual([0.75, 0.5, 0.25, 0]);
});

it.each([3, 10, 50])("covers the true pass rate with %i trials", (n) => {
  const random = seededRandom("rate", n);
  for (const p of [0.05, 0.5, 0.8, 0.98]) {
    expect(coverage(p, () => rateOf(binomial(random, n, p), n).interval)).toBeGreaterThanOrEqual(
      0.94,
    );
  }
});

it.each([3, 10, 30])("covers a rate of rows that fail together, with %i trials", (n) => {
  const random = seededRandom("clusters", n);
  for (const collapse of [0, 0.1, 0.4]) {
    const trial = () => ({
      passed: binomial(random, 20, random.chance(collapse) ? 0.2 : 0.9),
      total: 20,
    });
    const truth = 0.9 - 0.7 * collapse;
    expect(coverage(truth, () => clusteredRate(times(n, trial)).interval)).toBeGreaterThanOrEqual(
      0.94,
    );
  }
});

it.each([5, 20, 100])("covers a difference in pass rates with %i pairs", (n) => {
  const random = seededRandom("difference", n);
  for (const [before, after] of [
    [0.9, 0.9],
    [0.9, 0.6],
    [0.5, 0.5],
  ] as const) {
    const pair = () => Number(random.chance(after)) - Number(random.chance(before));
    expect(
      coverage(after - before, () => differenceInterval(times(n, pair), 1)),
    ).toBeGreaterThanOrEqual(0.93);
  }
});
