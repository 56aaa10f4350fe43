import { parse } from "csv-parse/sync";
import { XMLParser } from "fast-xml-parser";
import { expect, test } from "vitest";
import { sampleResult } from "../samples.test-kit.js";
import { RUN_TABLES } from "./formats.js";

const rescore = { before: { rubric: "default", verdict: "pass" }, changes: [], flips: [] };
const run = (runId, verdict) => ({
  ...sampleResult("=<img src=x>"),
  runId,
  label: "=<img src=x>",
  rubric: "strict",
  verdict,
  rescore,
});
const results = [run("one", "fail"), run("two", "pass")];

test("the terminal has a line a run, and ends on the worst verdict", () => {
  const text = RUN_TABLES.terminal(results, { width: 160 });
  expect(text).toMatch(/\(one\).*✗ fail, was pass.*default → strict\n.*\(two\).*✓ pass /);
  expect(text).toMatch(/✗ 2 runs: 1 fail, 1 pass. 1 verdict changed.\n$/);
});

test("every other format has each run once, and keeps its label as text", async () => {
  expect(parse(RUN_TABLES.csv(results), { columns: true })).toMatchObject([
    { run: "one", label: "'=<img src=x>", verdictBefore: "pass", verdict: "fail" },
    { run: "two", verdict: "pass" },
  ]);
  const { testcase } = new XMLParser().parse(RUN_TABLES.junit(results)).testsuites.testsuite;
  expect(testcase.map((one) => "failure" in one)).toEqual([true, false]);
  expect(JSON.parse(RUN_TABLES.json(results))).toHaveLength(2);
  expect(RUN_TABLES.markdown(results)).toContain("| `=<img src=x> (two)` |");
  const html = await RUN_TABLES.html(results);
  expect(html.match(/data-label="Run"/g)).toHaveLength(2);
  expect(html).not.toMatch(/<img|<script/);
});
