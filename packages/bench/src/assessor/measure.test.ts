import { modelEvaluator, ruleEvaluator } from "@doubleblind/assessor";
import { mentionsValue } from "@doubleblind/match";
import { expect, it } from "vitest";
import { DEVELOPMENT } from "./development.js";
import { HELD_OUT } from "./held-out.js";
import { isCorrect, mark, rowsOf } from "./measure.js";
import { markingTable } from "./table.js";

it("has the marker in every wrong answer", () => {
  const portions = [...DEVELOPMENT, ...HELD_OUT].flatMap((topic) => topic.portions);
  for (const { marker, wrong } of portions.flatMap(({ criteria }) => criteria)) {
    expect(wrong.filter((answer) => !mentionsValue(answer, [marker]).matched)).toEqual([]);
  }
});

it("keeps the rules at 85% or more on the development part", async () => {
  const marked = await Promise.all(rowsOf(DEVELOPMENT).map((row) => mark(row, ruleEvaluator())));
  expect(marked.filter(isCorrect).length / marked.length).toBeGreaterThanOrEqual(0.85);
});

it("does not count unreadable marks as refusing a wrong answer", async () => {
  const model = { name: "m", complete: async () => ({ text: "?", finish: "stop" }) };
  const rows = rowsOf(DEVELOPMENT).slice(0, 2);
  const marked = await Promise.all(rows.map((row) => mark(row, modelEvaluator(model))));
  expect(markingTable([["x", marked]])).toMatch(
    / 0\/1 .* 0\/1 .* 0.00 \(0.00 to 0.84\) .*\| 2 +\|$/,
  );
});
