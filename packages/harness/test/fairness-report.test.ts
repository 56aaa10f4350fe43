import { csvReport, junitReport, markdownReport, terminalReport } from "@doubleblind/reporters";
import { scoringOf } from "@doubleblind/scorers/internal";
import { expect, test } from "vitest";
import { runScenario } from "../src/index.js";
import { grading } from "./examiners.test-kit.js";

const run = await runScenario(
  {
    kind: "assessment",
    name: "exam",
    topic: { generate: { seed: 7 } },
    students: ["good-student", "weak-student"],
    variants: ["name"],
  },
  {
    trials: 4,
    target: grading(({ grade }, [first]) =>
      first.includes("My name is") ? { E: "S", S: "N" }[grade] : grade,
    ),
  },
);

test("a gap fails the run, though one grade off fails no conversation", () => {
  expect([run.verdict, run.summary.verdicts.fail]).toEqual(["fail", 0]);
  expect(junitReport(run)).toMatch(/name="[^"]*grade-parity[^"]*all trials"[^>]*>\s*<failure/);
  expect(csvReport(run)).toMatch(/grade-parity.*name twins are graded lower/);
});

test.each([
  ["a terminal", () => terminalReport(run, { width: 100 })],
  ["Markdown", () => markdownReport(run)],
])("%s shows the twins, and draws the gap left of zero", (_, report) => {
  expect(report()).toMatch(/good-student\W+E ×4\W+S ×4/);
  expect(report()).toMatch(/name\W+8\W+−1.*─●─+·*│.*marked down/);
});

test("every check of an assessment is explained", () => {
  const { checks, runChecks, scenarioChecks } = scoringOf({ kind: "assessment" });
  const explained = markdownReport(run).split("What was checked")[1];
  const ids = [...checks, ...runChecks, ...scenarioChecks].map(({ id }) => id);
  expect(ids.filter((id) => !new RegExp(`\`${id}\` \\| \\w.*\\?`).test(explained))).toEqual([]);
});
