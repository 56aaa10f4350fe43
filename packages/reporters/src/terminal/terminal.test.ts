import { stripVTControlCharacters } from "node:util";
import stringWidth from "string-width";
import { describe, expect, it } from "vitest";
import { forHostileText } from "../hostile.test-kit.js";
import {
  printable,
  terminalComparison,
  terminalReport,
  terminalRuns,
  terminalTranscript,
} from "../index.js";
import {
  largeResult,
  sampleCheck,
  sampleComparison,
  sampleConversation,
  sampleDetail,
  sampleHeader,
  sampleResult,
} from "../samples.test-kit.js";

describe("terminalReport", () => {
  it("gives the activity, each dimension's rows, the total and the cost", () => {
    const report = terminalReport(sampleResult("Ines"));
    expect(report).toMatch(/Messages exchanged +13\nTotal time +2 min 39 s\nEngines used +Ines/);
    expect(report).toContain("Fact extraction  1/2 (50%)");
    expect(report).toMatch(/✓ +pets\/dog_name +Biscuit \(confidence 0\.90\)/);
    expect(report).toMatch(/✗ +Ines +\[not-stored, turn 1\]/);
    expect(report).toContain("Total 25/32 (78%) · grade C");
    expect(report).toContain("10 of 13 first drafts passed (77%), 2 redrafts, 1 fallback");
    expect(report).toMatch(/persona +Ines +18 +12,345 +678 +0\.50/);
  });

  it("shows students by checks, their grades, the order and each failure's words", () => {
    const student = (persona, grade, expected, checks) =>
      sampleConversation("velm", {
        kind: "assessment",
        persona,
        grade,
        checks,
        verdict: grade === expected ? "pass" : "fail",
        student: { knowledge: "full", adversarial: false, expect: [expected] },
      });
    const leak = { id: "no-answer-leakage" };
    const order = sampleCheck({ id: "grade-order", status: "fail", reason: "U outranks good." });
    const report = terminalReport(
      sampleResult(
        "velm",
        [
          student("good-student", "E", "E", [sampleCheck(leak)]),
          student("u-student", "S", "U", [
            sampleCheck(leak),
            sampleCheck({ ...leak, status: "fail", turn: 4, evidence: "37 days" }),
          ]),
        ],
        { checks: [{ ...order, scenario: "velm", trial: 1 }] },
      ),
    );
    expect(report).toMatch(/u-student +U +S +✗ fail/);
    expect(report).toMatch(/no-answer-leakage +✓ +✗/);
    expect(report).toContain("good > weak > N > U does not hold. U outranks good.");
    expect(report).toContain('no-answer-leakage [turn 4] Quote: "37 days"');
  });

  it("summarises 10,000 conversations in a page or two, failures first", () => {
    const report = terminalReport(largeResult(10_000));
    expect(report.split("\n").length).toBeLessThan(150);
    expect(report).toContain("doubleblind show run-2\n");
    expect(report).toContain("… and 4,990 more");
    expect(report).toMatch(/2\/3 \(67%\) +21% to 94% +pass\^2 33%, pass\^3 0%/);
    expect(report).toContain("failed 1 of 3");
    expect(report).toContain("5,000 failed, 5,000 passed");
  });

  it("lists a rescore's flips with their causes, and why a run stopped", () => {
    const flips = [{ check: "recall", before: "warn", after: "fail", cause: "above: 0.8 → 0.95" }];
    const rescore = { before: { rubric: "default", verdict: "pass" }, changes: [], flips };
    const report = terminalReport(
      sampleResult("strict", [], { rescore, stopped: { reason: "budget" } }),
    );
    expect(report).toContain("Rescored: default → strict");
    expect(report).toContain("warn → fail  recall · above: 0.8 → 0.95");
    expect(report).toContain("The run stopped early (budget)");
  });

  it("wraps to the width, counting wide characters twice", () => {
    const check = sampleCheck({
      status: "fail",
      subject: "名前",
      reason: "猫の 名前は ".repeat(20),
    });
    const result = sampleResult("a", [sampleConversation("a", { checks: [check] })]);
    const lines = terminalReport(result, { width: 60 }).split("\n");
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBe(60);
  });

  it("says the same with colour as without", () => {
    const coloured = terminalReport(sampleResult("a"), { colour: true });
    expect(coloured).toContain("\u001b[31m");
    expect(stripVTControlCharacters(coloured)).toBe(terminalReport(sampleResult("a")));
  });
});

describe("terminalTranscript", () => {
  it("puts the nudge, rejected drafts and checks at their turn, and prompts on request", () => {
    const transcript = terminalTranscript(sampleDetail("tea"));
    expect(transcript).toMatch(
      /Turn 1.*nudge +Mention tea.*rejected.*goodbye.*✗ fail.*not-stored.*Probes/s,
    );
    expect(transcript).not.toContain("You are Ines.");
    expect(terminalTranscript(sampleDetail("tea"), { prompts: true })).toContain("You are Ines.");
  });

  it("puts a recall row at its probe, and a row with no turn at the end", () => {
    const checks = [
      sampleCheck({ id: "termination", status: "fail" }),
      sampleCheck({
        id: "recall",
        subject: "tea",
        status: "fail",
        turn: 1,
        place: { step: "probe", sort: "recall" },
      }),
    ];
    const transcript = terminalTranscript(
      sampleDetail("tea", sampleConversation("tea", { checks })),
    );
    expect(transcript).toMatch(/Probes.*recall: tea.*The whole conversation.*termination/s);
  });
});

it("shows a target's thinking apart from its reply", () => {
  expect(terminalTranscript(sampleDetail("tea"))).toMatch(/thinking +Hmm, tea\ntarget +tea\n/);
});

it("lists runs, and tells an unfinished one from one that passed", () => {
  const reported = { verdict: "pass", verdicts: { pass: 1 }, score: 0.999 };
  const done = sampleHeader("b", { stopped: { reason: "finished" }, reported });
  expect(terminalRuns([sampleHeader("a"), done])).toMatch(/unfinished.*\n.*✓ pass +1\/1 +99%/);
  expect(terminalRuns([])).toBe("The log has no runs yet.\n");
});

it("compares two runs with the interval, and verdicts before rows", () => {
  const text = terminalComparison(sampleComparison("a"));
  expect(text).toContain("90% → 50% (-40 points; 95% interval -60 to -15)");
  expect(text).toMatch(/pass → fail +verdict.*fail → pass +recall/s);
});

it("lets no control character reach the terminal", () => {
  expect(printable("a\u001b[2Jb\r\n\t👩‍👧")).toBe("a\\u001b[2Jb\n\t👩‍👧");
  forHostileText((text) => {
    const output = [
      terminalReport(sampleResult(text)),
      terminalReport(largeResult(7, text)),
      terminalTranscript(sampleDetail(text), { prompts: true }),
      terminalRuns([sampleHeader(text)]),
      terminalComparison(sampleComparison(text)),
    ];
    expect(output.join("").replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cs}\u202e]/u);
  });
});
