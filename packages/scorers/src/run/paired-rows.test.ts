import { expect, test } from "vitest";
import { flipsBetween } from "./flips.js";

const result = (...checks) => ({ id: "run-1", kind: "assessment", verdict: "fail", checks });
const row = (status, more = {}) => ({ id: "no-answer-leak", status, weight: 1, ...more });
const told = (before, after) =>
  flipsBetween(before, after).map((flip) => `${flip.subject}: ${flip.before} → ${flip.after}`);
const leaks = result(
  row("fail", { subject: "a", turn: 2 }),
  row("fail", { subject: "b", turn: 2 }),
);

test.each([{}, { turn: 2 }])("a leak and its fix are one flip, either way round: %o", (place) => {
  const fixed = result(row("pass", place));
  expect(told(leaks, fixed)).toEqual(["a: fail → pass", "b: fail → pass"]);
  expect(told(fixed, leaks)).toEqual(["a: pass → fail", "b: pass → fail"]);
});

test("a pass at another turn mends nothing", () => {
  expect(told(leaks, result(row("pass", { turn: 3 })))).toContain("a: fail → absent");
});
