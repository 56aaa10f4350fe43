import { expect, it } from "vitest";
import { terminalReport } from "../index.js";
import { sampleCheck, sampleConversation, sampleResult } from "../samples.test-kit.js";

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const trials = (count, changesOf) =>
  upTo(count).map((trial) =>
    sampleConversation("ines", { id: `run-${trial}`, trial, ...changesOf(trial) }),
  );
const reportOf = (conversations, changes) =>
  terminalReport(sampleResult("ines", conversations, changes), { width: 200 });
const times = (text, part) => text.split(part).length - 1;

const stale = (subject, actual) => ({
  reason: "recall: It is out of date.",
  causes: [{ gate: "recall", reason: "recall: It is out of date.", row: 0 }],
  checks: [
    sampleCheck({ id: "recall", subject, status: "fail", reason: "It is out of date.", actual }),
  ],
});

it.each([3, 10])("prints one bug in %i trials once, with its gate and its reason", (count) => {
  const report = reportOf(trials(count, (trial) => stale("city", `Wording ${trial}`)));
  expect(report).toContain(`${count} of ${count} trials`);
  expect(report).toMatch(/✗ fail .*grade C · failed gate: recall/);
  expect(times(report, "It is out of date.")).toBe(1);
});

it("does not let a common failure hide a rare one", () => {
  const report = reportOf(trials(30, (trial) => stale(trial === 30 ? "job" : "city")));
  expect(report).toContain("29 of 30 trials (1 to 29)");
  expect(report).toMatch(/trial 30.*\n.*recall: job/);
});

it("groups errors by their cause, and tells a stop from an error", () => {
  const report = reportOf(
    trials(10, (trial) => ({
      scenario: `life-${trial}`,
      verdict: "error",
      unfinished: trial > 8 ? "pending" : undefined,
      reason: trial > 8 ? "It has not begun. Resume the run." : "The connection was refused.",
      checks: [],
    })),
  );
  expect(report).toMatch(/▲ error +8 of 10 conversations/);
  expect(report).toMatch(/▲ unfinished +2 of 10 conversations/);
  expect(report).toContain("8 in error, 2 unfinished");
  expect(times(report, "refused")).toBe(1);
});

it("gives checks that are skipped for one reason one line", () => {
  const checks = upTo(32).map((n) =>
    sampleCheck({ id: `check-${n}`, status: "skipped", reason: "No scenario." }),
  );
  expect(reportOf(trials(1, () => ({ checks }))).match(/.*No scenario.*/g)).toEqual([
    "32 checks  skipped: No scenario.",
  ]);
});

it("gives a rule that fails at every turn of every trial one row and one flip", () => {
  const checks = upTo(7).map((turn) =>
    sampleCheck({ id: "short", status: "fail", turn, reason: `It has ${20 + turn} characters.` }),
  );
  const conversations = trials(10, () => ({ checks }));
  const flips = conversations.flatMap(({ scenario, persona, trial }) =>
    upTo(7).map((turn) => ({
      scenario,
      persona,
      trial,
      check: "short",
      turn,
      before: "absent",
      after: "fail",
    })),
  );
  const rescore = { before: { rubric: "default", verdict: "pass" }, changes: [], flips };
  const report = reportOf(conversations, { rescore });
  expect(report).toContain("It has 21 characters. Likewise at turns 2 to 7.");
  expect(report).toMatch(/trials 1 to 10\n +absent → fail +short · turns 1 to 7\n\n/);
});

it("says where a replay's replies and probes differ from its source's", () => {
  const changedProbes = [{ question: "Where?", before: "Leeds.", after: "Bristol." }];
  const report = reportOf(
    trials(2, (trial) => ({
      origin: {
        id: `old-${trial}`,
        turns: 7,
        ...(trial === 2 && { divergedAt: 4, changedProbes }),
      },
    })),
  );
  expect(report).toMatch(
    /old-2 → run-2\n +The replies first differ at turn 4\.\n +Where\? +"Leeds\." → "Bristol\."\n.*\n +No reply differs/,
  );
});
