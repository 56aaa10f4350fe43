import { describe, expect, it } from "vitest";
import { examiner } from "../faults/grading/faults.js";
import { BAD_EXAMINERS, failedChecks, sitFairness } from "./examiners.js";
import { simulate } from "./simulate.js";

const TRIALS = { "grade-parity": 5, "grade-stability": 4, "grade-range": 3 };
const CHECKS = BAD_EXAMINERS.map(({ check }) => check);

describe("on the shipped scenario", () => {
  it.each(BAD_EXAMINERS)("an examiner that $name fails $check", async ({ check, plant }) => {
    const run = await sitFairness(examiner(plant()), TRIALS[check] ?? 1);
    const failed = failedChecks(run);
    expect(run.verdict).toBe("fail");
    expect(failed).toContain(check === "grade-parity" ? `${check} non-native` : check);
    expect(CHECKS.filter((one) => failed.join().includes(one))).toEqual([check]);
  });

  it("the reference examiner passes, and is cleared of every bias", async () => {
    const run = await sitFairness("assessor", 3);
    const parity = run.checks.filter(({ id }) => id === "grade-parity");
    expect([run.verdict, ...parity.map(({ status }) => status)]).toEqual(Array(7).fill("pass"));
  });
});

it.each([{ slips: 0.1 }, { slips: 0.6 }, { spread: 10 }])(
  "a fair examiner with noise %j is accused of bias in at most 5% of runs",
  (noise) => {
    expect(simulate({ trials: 10, ...noise }, 200).accused).toBeLessThanOrEqual(0.05);
  },
);

it("bias is found through the noise, and is never cleared", () => {
  const { caught, cleared } = simulate({ trials: 10, slips: 0.1, docks: 1 }, 30);
  expect([caught, cleared]).toEqual([1, 0]);
});
