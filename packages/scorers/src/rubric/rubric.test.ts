import { SchemaError } from "@doubleblind/core";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { conversation, history, memoryTest } from "../conversations.test-kit.js";
import {
  defineCheck,
  flipsBetween,
  parseRubric,
  type RubricInput,
  rubricChanges,
  rubricSchema,
  score,
} from "../index.js";
import { ines, inesFacts } from "../ines.test-kit.js";

const brief = defineCheck({
  id: "brief",
  options: { under: z.number().default(20) },
  run: ({ turns }, { under }) =>
    turns.map((t) => ({ turn: t.number, status: t.reply.length < under ? "pass" : "fail" })),
});
const chat = conversation([
  { message: "Can I have a refund?", reply: "Yes (in 3 days).", latencyMs: 100 },
  { message: "Thanks.", reply: "As an AI, I’m glad to help.", latencyMs: 900 },
]);

describe("parseRubric", () => {
  it("fills every default, as JSON that parses to itself", () => {
    const rubric = parseRubric(
      { rules: { a: { contains: 3 } }, judges: { b: { question: "Kind?" } }, grades: { A: 0.95 } },
      { checks: [brief] },
    );
    expect(rubric.checks["confidence-progression"]).toEqual({
      enabled: true,
      weight: 1,
      gate: false,
      above: 0.8,
      requireRise: false,
    });
    expect(parseRubric(JSON.parse(JSON.stringify(rubric)), { checks: [brief] })).toStrictEqual(
      rubric,
    );
    expect(parseRubric(JSON.parse(JSON.stringify(rubric)))).toStrictEqual(rubric);
    expect(parseRubric().name).toBe("default");
  });

  it.each([
    [{ pas: 0.9 }, /Did you mean "pass"/],
    [{ pass: 70 }, /share from 0 to 1/],
    [{ checks: { "change-detecton": {} } }, /Did you mean "change-detection"/],
    [{ checks: { "confidence-progression": { abov: 1 } } }, /Did you mean "above"/],
    [{ checks: { brief: { under: "x" } } }, /checks\.brief\.under/],
    [{ scenarios: { x: { checks: { recal: {} } } } }, /Did you mean "recall"/],
    [{ grades: { B: 0.95 } }, /must fall/],
    [{ rules: { recall: { contains: "x" } } }, /another check's id/],
    [{ rules: { a: {} } }, /no condition/],
    [{ rules: { a: { pattern: "(a)\\1" } } }, /RE2/],
    [{ rules: { a: { pattern: "[a-z]{1000}\\d{1000}x{900}" } } }, /too large/],
  ])("refuses %j", (input, message) => {
    expect(() => parseRubric(input, { checks: [brief] })).toThrow(SchemaError);
    expect(() => parseRubric(input, { checks: [brief] })).toThrow(message);
  });

  it("has a JSON Schema that knows each check's options", () => {
    expect(JSON.stringify(z.toJSONSchema(rubricSchema, { io: "input" }))).toContain("requireRise");
  });
});

describe("rules", () => {
  it.each<[NonNullable<RubricInput["rules"]>[string], string]>([
    [{ contains: "(IN 3" }, "pass fail"],
    [{ notContains: ["i'm glad"] }, "pass fail"],
    [{ notContains: "as an ai", caseSensitive: true }, "pass pass"],
    [{ pattern: "\\d+ days", turns: "any" }, "pass"],
    [{ pattern: "\\d+ weeks", turns: "any" }, "fail"],
    [{ notPattern: "^thanks", of: "message", turns: "last" }, "fail"],
    [{ maxLength: 20 }, "pass fail"],
    [{ minLength: 20, turns: 1 }, "fail"],
    [{ maxLatencyMs: 500 }, "pass fail"],
    [{ maxLength: 1, kind: "memory" }, "skipped"],
  ])("%j gives %s", (rule, statuses) => {
    const rows = score(chat, { rules: { rule } }).checks.filter(({ id }) => id === "rule");
    expect(rows.map(({ status }) => status).join(" ")).toBe(statuses);
  });

  it("survives a pattern that would hang a backtracking engine", () => {
    const test = conversation([{ reply: `${"a".repeat(5000)}!` }]);
    expect(score(test, { rules: { slow: { notPattern: "^(a+)+$" } } }).verdict).toBe("pass");
  });

  it("is a gate until it is given a weight", () => {
    expect(score(chat, { pass: 0.5, rules: { a: { maxLength: 20 } } }).verdict).toBe("fail");
    expect(score(chat, { pass: 0.5, rules: { a: { maxLength: 20, weight: 2 } } })).toMatchObject({
      verdict: "pass",
      score: { passed: 2, total: 4 },
    });
  });

  it("leaves an imported conversation unscored when there is none", () => {
    const { verdict, checks } = score(chat);
    expect(verdict).toBe("unscored");
    expect(checks.filter(({ status }) => status !== "skipped").map(({ id }) => id)).toEqual([
      "blank-reply",
    ]);
  });
});

describe("custom checks", () => {
  it("run with the rubric's options", () => {
    expect(score(chat, {}, { checks: [brief] }).verdict).toBe("fail");
    expect(score(chat, { checks: { brief: { under: 99 } } }, { checks: [brief] }).verdict).toBe(
      "pass",
    );
  });

  it("leave a memory score alone", () => {
    const test = memoryTest(ines, { memory: history({ 6: { facts: inesFacts } }) });
    expect(score(test, {}, { checks: [brief] }).score).toEqual(score(test).score);
  });

  it("are unscored when a frozen rubric names one that is not supplied", () => {
    const result = score(chat, parseRubric({}, { checks: [brief] }));
    expect(result).toMatchObject({
      verdict: "unscored",
      reason: expect.stringMatching(/^brief: .*not supplied/),
    });
  });

  it.each([
    [() => JSON.parse("{"), /threw/],
    [() => JSON.parse('[{"status":"ok"}]'), /bad row/],
    [async () => [], /asynchronous/],
  ])("are unscored when broken", (run, reason) => {
    expect(score(chat, {}, { checks: [defineCheck({ id: "broken", run })] })).toMatchObject({
      verdict: "unscored",
      reason: expect.stringMatching(reason),
    });
  });

  it("cannot take a built-in id", () => {
    expect(() => score(chat, {}, { checks: [{ ...brief, id: "recall" }] })).toThrow(/Two checks/);
  });
});

it("names the rubric change behind each flip", () => {
  const facts = inesFacts.map((fact) => ({ ...fact, confidence: 0.9 }));
  const test = memoryTest(ines, { memory: history({ 6: { facts } }) });
  const before = parseRubric();
  const after = parseRubric({
    checks: { "confidence-progression": { above: 0.95 } },
    grades: { A: 1 },
    pass: 0.9,
  });
  const [above, pass] = ["checks.confidence-progression.above: 0.8 → 0.95", "pass: 0.7 → 0.9"];
  expect(rubricChanges(before, after)).toEqual([above, "grades.A: 0.9 → 1", pass]);
  expect(flipsBetween(score(test, before), score(test, after), { before, after })).toMatchObject([
    { before: "pass", after: "fail", cause: `${above}; ${pass}` },
    { check: "confidence-progression", before: "warn", after: "fail", cause: above },
  ]);
});
