import { describe, expect, it } from "vitest";
import { csvReport, junitReport, markdownReport, terminalReport } from "../index.js";
import { sampleCheck, sampleConversation, sampleResult } from "../samples.test-kit.js";

const checks = [
  sampleCheck({ id: "fact-extraction", status: "pass", decidedBy: "rule" }),
  sampleCheck({ id: "recall", status: "pass", weight: 0, decidedBy: "reader" }),
  sampleCheck({ id: "recall", status: "fail", weight: 0, decidedBy: "rule", unsure: true }),
];

function result(own = {}, run = {}) {
  const conversation = sampleConversation("a", { verdict: "pass", checks, ...own });
  return sampleResult("a", [conversation], { runId: "r1", ...run });
}

describe.each([terminalReport, markdownReport, junitReport])("%o", (report) => {
  const text = (...args) => report(result(...args)).replace(/\s+/g, " ");

  it("says who decided, what is unsure, and how to settle it", () => {
    const hanging = text({ hangsOnUnsure: true }, { hangsOnUnsure: true });
    expect(hanging).toContain("2 by rule, 1 by the reader");
    expect(hanging).toContain("1 row is unsure. The verdict hangs on it.");
    expect(hanging).toContain("doubleblind rescore r1 --reader");
    expect(hanging).toContain("unsure, by rule");
  });

  it("offers a judge once a reader has read", () => {
    const read = text({}, { answerers: { reader: "nli" } });
    expect(read).toContain("The verdict does not hang on it.");
    expect(read).toContain("doubleblind rescore r1 --judge-model NAME");
  });

  it("says when the script stood in for the model", () => {
    const simulator = { firstDrafts: 0, redrafts: 0, fallbacks: 13, scripted: 0, objections: {} };
    const summary = { ...result().summary, simulator };
    expect(text({}, { voice: "model", summary })).toContain("all 13 messages scripted");
  });
});

it("shows recall beside the score, and a guessed failure that closed no gate", () => {
  expect(terminalReport(result())).toMatch(/Total .* · recall 1\/2/);
  expect(terminalReport(result({ kind: "assessment" }))).toContain("Passed, but may have failed");
});

it("has a column for each in CSV", () => {
  const lines = csvReport(result({ hangsOnUnsure: true }))
    .trim()
    .split("\r\n");
  expect(lines[0]).toMatch(/,decidedBy,unsure,hangsOnUnsure$/);
  expect(lines[3]).toMatch(/,"rule",true,true$/);
});
