import {
  type ConversationResult,
  type RunHeader,
  runResultSchema,
  type Verdict,
} from "@doubleblind/core";
import { type Random, seededRandom } from "@doubleblind/core/internal";
import { describe, expect, it } from "vitest";
import { conversation } from "../conversations.test-kit.js";
import { compareResults, parseRubric, type RubricInput, RunTally, score } from "../index.js";

const header: RunHeader = {
  id: "run",
  startedAt: "2026-01-01T00:00:00Z",
  scenarios: 1,
  conversations: 1,
  judgements: [],
  seq: 2,
  settings: {
    seed: 1,
    trials: 1,
    voice: "scripted",
    models: {},
    target: { name: "companion", kind: "reference" },
    rubric: {},
    fallback: true,
    versions: {},
    prices: { judge: { input: 1, output: 2 } },
  },
};
const chat = conversation([{ latencyMs: 10 }, { latencyMs: 30 }]);
const blank = score(chat);

const result = (
  verdict: Verdict,
  trial: number,
  more: Partial<ConversationResult> = {},
): ConversationResult => ({
  ...blank,
  kind: "memory",
  verdict,
  trial,
  seed: trial,
  score: { passed: Number(verdict === "pass"), total: 1 },
  checks: [
    { id: "recall", subject: "dog", status: verdict === "pass" ? "pass" : "fail", weight: 1 },
  ],
  ...more,
});
const trials = (...verdicts: Verdict[]) =>
  verdicts.map((verdict, index) => result(verdict, index + 1));

function run(results: ConversationResult[], rubric?: RubricInput) {
  const tally = new RunTally(header, parseRubric(rubric));
  for (const one of results) tally.add(chat, one);
  tally.addSpend({ role: "judge", model: "judge", calls: 1, usage: { input: 1e6, output: 1e6 } });
  return tally.result();
}

describe("RunTally", () => {
  it("gives rates, pass^k and flaky checks over the trials that tell", () => {
    expect(
      runResultSchema.parse(run(trials("pass", "pass", "fail", "pass", "error"))),
    ).toMatchObject({
      verdict: "fail",
      engine: "rules",
      summary: { messages: 10, latency: { medianMs: 10, maxMs: 30 }, spend: [{ cost: 3 }] },
      scenarios: [
        {
          trials: { passed: 3, total: 4 },
          passK: [0.75, 0.5, 0.25, 0],
          flaky: [{ id: "recall", subject: "dog", passed: 3, failed: 1 }],
        },
      ],
    });
  });

  it.each<[Verdict, Verdict[], RubricInput]>([
    ["pass", ["pass", "fail"], { minPassRate: 0.5 }],
    ["fail", ["pass", "fail"], { minPassRate: 0.5, scenarios: { imported: { minPassRate: 0.6 } } }],
    ["error", ["pass", "invalid", "error"], {}],
    ["invalid", ["invalid"], {}],
    ["unscored", [], {}],
  ])("is %s for %j under %j", (verdict, verdicts, rubric) => {
    expect(run(trials(...verdicts), rubric).verdict).toBe(verdict);
  });

  it("takes all the students of an assessment as one trial, and checks their order", () => {
    const sat = (trial: number, knowledge: string, grade: "E" | "U", fair: "E" | "U") =>
      result("pass", trial, {
        kind: "assessment",
        persona: knowledge,
        grade,
        student: { knowledge, adversarial: false, expect: [fair] },
      });
    const results = [
      sat(1, "full", "E", "E"),
      sat(1, "none", "U", "U"),
      sat(2, "full", "U", "E"),
      sat(2, "none", "E", "U"),
    ];
    expect(run(results)).toMatchObject({
      verdict: "fail",
      scenarios: [{ trials: { passed: 1, total: 2 } }],
    });
    expect(run(results, { checks: { "grade-order": { gate: false } } }).verdict).toBe("pass");
  });

  it("judges a fork, but does not count it as a trial", () => {
    const fork = result("fail", 1, { origin: { id: "other-1", turns: 3 } });
    expect(run([fork])).toMatchObject({ verdict: "fail", scenarios: [{ trials: { total: 0 } }] });
  });
});

describe("compareResults", () => {
  const all = (verdict: Verdict, count: number) => trials(...Array(count).fill(verdict));
  const empty = run([]);
  const compare = (before: ConversationResult[], after: ConversationResult[]) =>
    compareResults({ ...empty, conversations: before }, { ...empty, conversations: after });

  it.each<[string, Verdict, Verdict, number]>([
    ["regression", "pass", "fail", 6],
    ["inconclusive", "pass", "fail", 3],
    ["improvement", "fail", "pass", 10],
    ["inconclusive", "pass", "pass", 5],
    ["no-difference", "pass", "pass", 10],
    ["inconclusive", "pass", "error", 20],
  ])("finds %s from %s to %s in %i pairs", (verdict, before, after, count) => {
    expect(compare(all(before, count), all(after, count)).verdict).toBe(verdict);
  });

  it("blames errors for a lack of pairs, and the seed only when it differs", () => {
    expect(compare(all("pass", 3), all("error", 3)).reason).toMatch(
      /^No pair has .* 3 of 3 conversations ended in error/,
    );
    expect(
      compare([result("invalid", 1), result("pass", 2)], [result("pass", 1), result("pass", 2)])
        .reason,
    ).toMatch(/^Too few trials .* 1 of 2 conversations turned out invalid/);
    expect(compare([result("pass", 1)], [result("pass", 2)]).reason).toContain(
      "same scenarios and seed",
    );
  });

  it("pairs by seed, and does not let one scenario's gain hide another's loss", () => {
    const other = (verdict: Verdict) =>
      all(verdict, 12).map((one) => ({ ...one, scenario: "other" }));
    expect(
      compare(
        [...all("fail", 13), ...other("pass")],
        [...all("pass", 12), ...other("fail")].reverse(),
      ),
    ).toMatchObject({
      verdict: "regression",
      pairs: 24,
      unpaired: 1,
      scenarios: [{ name: "other" }, { verdict: "improvement" }],
    });
  });

  const sample = (random: Random, scenarios: number, count: number, skill: number) =>
    Array.from({ length: scenarios * count }, (_, index) => {
      const passed = Array.from({ length: 20 }, () => random.chance(skill)).filter(Boolean).length;
      return result(passed >= 14 ? "pass" : "fail", index, {
        scenario: `s${index % scenarios}`,
        score: { passed, total: 20 },
        checks: [],
      });
    });
  const alarms = (
    scenarios: number,
    count: number,
    before: number,
    after: number,
    runs: number,
  ) => {
    const random = seededRandom("compare", scenarios, count);
    const once = () =>
      compare(sample(random, scenarios, count, before), sample(random, scenarios, count, after));
    return (
      Array.from({ length: runs }, once).filter(({ verdict }) => verdict === "regression").length /
      runs
    );
  };

  it.each([
    [1, 10],
    [1, 40],
    [4, 15],
  ])("rarely cries wolf on %i scenarios of %i trials", (scenarios, count) => {
    expect(alarms(scenarios, count, 0.72, 0.72, 500)).toBeLessThanOrEqual(0.05);
  });

  it("catches a real fall", () => {
    expect(alarms(1, 20, 0.85, 0.7, 200)).toBeGreaterThan(0.9);
  });
});
