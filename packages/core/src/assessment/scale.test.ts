import { expect, test } from "vitest";
import { onScale } from "./scale.js";

const marks = { scale: { min: 0, max: 100 } };
const letters = { scale: ["A", "B", "F"], cutoffs: { a: 90, B: 60 } };

test.each([
  [" s ", {}, "S"],
  ["B", {}, undefined],
  [87, {}, undefined],
  [4, { scale: ["5", "4", "3"] }, "4"],
  [0, marks, 0],
  ["87%", marks, 87],
  ["87,5", marks, 87.5],
  ["87 / 100", marks, 87],
  ["17/20", marks, undefined],
  ["50%", { scale: { min: 0, max: 60 } }, undefined],
  [101, marks, undefined],
  ["", marks, undefined],
  [90, letters, "A"],
  ["89.9", letters, "B"],
  [0, letters, "F"],
  ["b", letters, "B"],
])("%j on %j is %j", (given, grading, placed) => {
  expect(onScale(given, grading)).toBe(placed);
});
