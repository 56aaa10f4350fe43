import { expect, test } from "vitest";
import { conversation } from "../conversations.test-kit.js";
import { parseRubric, score } from "../index.js";

const find = {
  name: "find",
  arguments: { id: "K-1", count: 2, tags: ["a"], to: { city: "Leeds", zip: "007" } },
};
const pay = { name: "pay", arguments: '{"amount":"9.50"}' };

const statuses = (rule, ...calls) =>
  score(conversation(calls.map((toolCalls) => ({ toolCalls }))), { rules: { mine: rule } })
    .checks.filter(({ id }) => id === "mine")
    .map(({ status }) => status)
    .join(" ");

test.each([
  ["pass", { id: " k-1", count: "2" }],
  ["pass", { to: { city: "Leeds" }, tags: ["a"], note: null }],
  ["fail", { id: "K-10" }],
  ["fail", { to: { zip: 7 } }],
  ["fail", { tags: ["a", "b"] }],
  ["fail", { note: "undefined" }],
])("arguments %s against %j", (status, wanted) => {
  expect(statuses({ calls: { name: "find", arguments: wanted } }, [find])).toBe(status);
});

test.each([
  [
    "pass pass pass",
    { calls: ["find", { name: "pay", arguments: { amount: 9.5 } }] },
    [find],
    [pay],
  ],
  ["pass pass fail", { calls: ["find", "pay"] }, [pay, find]],
  ["pass pass pass", { calls: ["find", "pay"] }, [pay, find, pay]],
  ["pass pass", { calls: ["find", "pay"], anyOrder: true }, [pay, find]],
  ["fail pass skipped", { calls: ["find", "pay"] }, [pay]],
  ["pass fail skipped", { calls: ["pay", "pay"] }, [pay]],
  ["fail", { calls: { name: "pay", times: 1 } }, [pay], [pay]],
  ["fail pass", { never: ["pay", "find"] }, [pay]],
  ["pass", { never: "pay", turns: 1 }, [find], [pay]],
  ["fail", { calls: "find" }, []],
  ["skipped", { calls: "find" }, undefined],
  ["skipped", { never: { name: "pay", arguments: { amount: 1 } } }, [{ name: "pay" }]],
])("a rule gives %s for %j", (expected, rule, ...calls) => {
  expect(statuses(rule, ...calls)).toBe(expected);
});

test("a rule on calls parses again as it is, and holds no condition on text", () => {
  const rubric = parseRubric({ rules: { mine: { never: "pay" } } });
  expect(parseRubric(structuredClone(rubric))).toEqual(rubric);
  expect(() => parseRubric({ rules: { mine: { never: "pay", contains: "x" } } })).toThrow(
    /two rules/,
  );
});
