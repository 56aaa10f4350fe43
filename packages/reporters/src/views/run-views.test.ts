import { expect, test } from "vitest";
import { sampleResult } from "../samples.test-kit.js";
import { conversationPage } from "./run-views.js";

const result = sampleResult("text");
const [one] = result.conversations;
const found = (conversations, filter) =>
  conversationPage({ ...result, conversations }, filter).items;

test("a trial is found by its number, and by no other 3", () => {
  const trials = [1, 3, 30].map((trial) => ({ ...one, id: `a3-${trial}`, trial }));
  expect(found(trials, { search: "Trial 3" }).map(({ trial }) => trial)).toEqual([3]);
});

test("a conversation that is not over is no error", () => {
  const all = [
    { ...one, id: "a", verdict: "error", unfinished: "pending" },
    { ...one, id: "b", verdict: "error" },
  ];
  expect(found(all, { verdict: "error" })).toMatchObject([{ id: "b" }]);
  expect(found(all, { verdict: "unfinished" })).toMatchObject([{ id: "a" }]);
});

test("a failed gate is named beside the score", () => {
  const gated = { ...one, kind: "memory", causes: [{ gate: "user-isolation", reason: "A leak." }] };
  expect(found([gated], {})[0].gates).toBe("failed gate: user-isolation");
});
