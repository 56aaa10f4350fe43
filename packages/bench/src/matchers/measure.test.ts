import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { figuresOf } from "./confusion.js";
import { measure } from "./measure.js";
import { formatTable } from "./table.js";

let folder = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "matchers-"));
});
afterEach(() => rmSync(folder, { recursive: true }));

const write = (lines) => writeFileSync(join(folder, "match_nq301.jsonl"), lines.join("\n"));
const row = (answer, correct) =>
  JSON.stringify({ question: "Who rowed?", expected: ["Sam"], answer, correct });

test("figures follow from the counts", () => {
  const outcomes = (n, label, predicted) => Array(n).fill({ label, predicted });
  expect(
    figuresOf([
      ...outcomes(3, true, true),
      ...outcomes(1, false, true),
      ...outcomes(2, true, false),
      ...outcomes(4, false, false),
    ]),
  ).toEqual({ rows: 10, accuracy: 0.7, precision: 0.75, recall: 0.6, f1: 2 / 3 });
});

test("measures the matcher beside its baseline, keeping a question's rows in one part", () => {
  write([row("Sam did.", true), row("Samsung.", false), row("Not Sam.", false), row("He.", true)]);
  const measurements = measure(folder);
  const [{ baseline, whole, development, heldOut }] = measurements;
  expect([baseline.accuracy, whole.accuracy]).toEqual([0.25, 0.75]);
  expect([development.rows, heldOut.rows].sort()).toEqual([0, 4]);
  expect(formatTable(measurements)).toMatch(/NQ301 +\| 4 +\| accuracy \| 0\.250 .*n\/a/);
});

test.each([
  ["{", /match_nq301\.jsonl:2: not JSON/],
  ['{"question":"Who?"}', /match_nq301\.jsonl:2: [\s\S]*expected/],
])("names the line of a bad row: %s", (line, message) => {
  write([row("Sam", true), line]);
  expect(() => measure(folder)).toThrow(message);
});

test("says which files it wants when there are none", () => {
  expect(() => measure(folder)).toThrow(/No labelled data.*leak_mrbench\.jsonl/);
});
