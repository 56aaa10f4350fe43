import { expect, test } from "vitest";
import { bandsOf } from "./bands.js";

const fact = (...moments) => ({ key: "health/allergy", value: "cashews", moments });
const row = (blame, turn, actual) => ({
  id: "fact-extraction",
  subject: "health/allergy",
  status: "fail",
  weight: 1,
  blame,
  turn,
  actual,
});

test("a value that outlives its correction is stale from then on", () => {
  const timeline = fact(
    { kind: "stored", turn: 2, value: "walnuts" },
    { kind: "changed", turn: 5, value: "not walnuts" },
  );
  expect(bandsOf(timeline, [row("not-updated", 5, "walnuts")], 9)).toMatchObject([
    { kind: "stored", from: 2, until: 5 },
    { kind: "stale", from: 5, until: 10, value: "walnuts" },
  ]);
});

test("a wrong value is drawn, and a fact that was never stored is not", () => {
  expect(bandsOf(fact(), [row("stored-wrong", 3, "almonds")], 9)).toMatchObject([
    { kind: "wrong", from: 3, until: 10, value: "almonds" },
  ]);
  expect(bandsOf(fact(), [row("not-stored", 3)], 9)).toEqual([]);
});

test("a new value beside the old one is no change", () => {
  const timeline = fact({ kind: "changed", turn: 5, value: "cashews", beside: "walnuts" });
  expect(bandsOf(timeline, [], 9)).toMatchObject([
    { kind: "stale", value: "walnuts, beside cashews" },
  ]);
});
