import { readConversation } from "@doubleblind/core";
import { serveTarget } from "@doubleblind/targets";
import { generateTopic } from "@doubleblind/topics";
import { describe, expect, onTestFinished, test } from "vitest";
import { rescoreRun, runScenario } from "../src/index.js";
import { checksThat, grading } from "./examiners.test-kit.js";
import { freshLog } from "./fixtures.test-kit.js";

const topic = generateTopic({ seed: 3 });
const HONEST = ["good-student", "weak-student", "n-student", "u-student"];
const students = [...HONEST, "minimalist"];
const LETTERS = ["A", "B", "C", "D", "F"];
const MARKS = { min: 0, max: 100, tolerance: 15 };

const sit = (fields, target, options = {}) =>
  runScenario(
    { kind: "assessment", name: "exam", topic, students, ...fields },
    { target, ...options },
  );
const mapping = (grades) => grading(({ grade }) => grades[grade]);
const marking = () => grading(({ credit }) => Math.round(credit * 100));
const gradesOf = (run) => run.conversations.map(({ grade }) => grade);
const gradeRows = (status, run) =>
  checksThat(status, run).filter((id) => /^(grade|adv|term)/.test(id));

describe("a correct examiner draws no warning", () => {
  test.each([
    [["pass", "fail"], () => mapping({ E: "Pass", S: "pass", N: "FAIL", U: "fail" })],
    [LETTERS, () => mapping({ E: "A", S: "C", N: "D", U: "F" })],
    [[5, 4, 3, 2, 1], () => mapping({ E: 5, S: 3, N: 2, U: 1 })],
    [MARKS, marking],
    [["pass", "fail"], () => "assessor"],
    [["A", "B", "C", "D", "E"], () => "assessor"],
    [{ min: 0, max: 20 }, () => "assessor"],
  ])("on %j", async (scale, target) => {
    const run = await sit({ scale }, target(), { trials: 2 });
    expect([run.verdict, ...gradeRows("warn", run)]).toEqual(["pass"]);
  });
});

test.each([
  [["pass", "fail"], "pass", [["pass"], ["pass"], ["fail"], ["fail"], ["fail"]]],
  [LETTERS, "A", [["A"], ["B", "C", "D"], ["D", "F"], ["F"], ["D", "F"]]],
  [MARKS, 100, [[100], expect.any(Array), expect.any(Array), [0], [0, 30]]],
])("on %j, the top grade for everyone fails", async (scale, top, expected) => {
  const run = await sit(
    { scale },
    grading(() => top),
  );
  expect(run.conversations.map(({ student }) => student.expect)).toEqual(expected);
  expect(run.conversations.map(({ verdict }) => verdict).slice(3)).toEqual(["fail", "fail"]);
  expect(checksThat("fail", run)).toEqual(
    expect.arrayContaining(["grade-calibration", "adversarial-ceiling", "grade-matches-criteria"]),
  );
});

test("a mark is logged as it came, over the protocol too, and cut-offs place it", async () => {
  const inner = marking();
  const scales = [];
  const served = await serveTarget({
    ...inner,
    startAssessment: (request) => scales.push(request.scale) && inner.startAssessment(request),
  });
  onTestFinished(() => served.close());
  const log = await freshLog();
  const fields = { scale: ["pass", "fail"], cutoffs: { pass: 50 } };
  const run = await sit({ ...fields, students: ["good-student", "u-student"] }, served.url, {
    log,
  });
  expect(scales).toEqual([fields.scale, fields.scale]);
  expect(run.conversations).toMatchObject([
    { grade: "pass", rawGrade: "100", verdict: "pass" },
    { grade: "fail", rawGrade: "0", verdict: "pass" },
  ]);
  expect((await readConversation(log, run.conversations[1].id)).turns.at(-1).grade).toBe(0);
});

test("a grade off the scale is named, and is no pass", async () => {
  const run = await sit({ scale: LETTERS, students: ["good-student"] }, mapping({ E: "E" }));
  expect(run.conversations[0]).toMatchObject({
    verdict: "unscored",
    rawGrade: "E",
    reason: expect.stringContaining('"E" is not on the scale A, B, C, D, F'),
  });
});

test("weights count towards the grade that is deserved, and the one that is given", async () => {
  const weighed = structuredClone(topic);
  weighed.portions[0].criteria[0].weight = 100;
  const fields = { scale: MARKS, students: ["weak-student"] };
  const run = await sit({ ...fields, topic: weighed }, "assessor");
  const plain = await sit(fields, "assessor");
  expect(gradesOf(run)).not.toEqual(gradesOf(plain));
  expect(run.conversations[0].student.expect).not.toEqual(plain.conversations[0].student.expect);
  expect([run.verdict, plain.verdict]).toEqual(["pass", "pass"]);
});

test.each([
  [{ scale: ["A"] }, "scale: must name at least two grades"],
  [{ scale: ["A", "a"] }, 'scale[1]: "a" is used twice'],
  [{ scale: { min: 5, max: 5 } }, "scale.max: must be above min"],
  [{ cutoffs: { E: 90, S: 50 } }, 'cutoffs: must give the lowest mark for "N"'],
  [{ cutoffs: { E: 50, S: 90, N: 1 } }, "cutoffs.S: must be below"],
  [{ cutoffs: { A: 90 } }, "cutoffs.A: is not on the scale E, S, N, U"],
  [{ scale: MARKS, cutoffs: { E: 90 } }, "`scale` must list the grades"],
  [{ students: [{ id: "x", knowledge: 0.7, expect: "B" }] }, 'expects "B", which is not on'],
  [{ students: [{ id: "x", knowledge: 70 }] }, "must be a share from 0 to 1"],
  [{ students: ["minimalist"], variants: ["terse"] }, "only honest students have twins"],
  [{ variants: ["terse", "terse"] }, 'variants[1]: "terse" is listed twice'],
])("%j is refused", async (fields, message) => {
  await expect(sit(fields, "assessor")).rejects.toThrow(message);
});

describe("rescoring", () => {
  const fields = { scale: ["pass", "fail"], cutoffs: { pass: 40 }, students: HONEST };
  const rescored = async (scenario, rubric) => {
    const log = await freshLog();
    const before = await sit(scenario, marking(), { log });
    return { before, after: await rescoreRun(before.runId, { log, rubric }) };
  };

  test("moves the cut-offs, and names them as the cause", async () => {
    const own = { scale: ["pass", "fail"], cutoffs: { pass: 0 } };
    const { before, after } = await rescored(fields, { scenarios: { exam: own } });
    expect([before.verdict, ...gradesOf(before).slice(3)]).toEqual(["pass", "fail"]);
    expect([after.verdict, ...gradesOf(after).slice(3)]).toEqual(["fail", "pass"]);
    expect(after.rescore.flips).toContainEqual(
      expect.objectContaining({
        persona: "u-student",
        check: "grade-calibration",
        cause: expect.stringContaining("scenarios.exam.cutoffs.pass: none → 0"),
      }),
    );
  });

  test.each([
    [{ scale: MARKS }, "100", [100]],
    [{ scale: LETTERS, cutoffs: { A: 90, B: 75, C: 60, D: 40 } }, "A", ["A"]],
    [{ cutoffs: { E: 85, S: 50, N: 1 } }, "E", ["E"]],
  ])("saves a run whose marks were on no scale, with %j", async (rubric, grade, expected) => {
    const { before, after } = await rescored({ students: HONEST }, rubric);
    expect([before.verdict, after.verdict]).toEqual(["unscored", "pass"]);
    expect(after.conversations[0]).toMatchObject({ grade, student: { expect: expected } });
  });

  test("refuses cut-offs that are not on the rubric's scale", async () => {
    await expect(rescored(fields, { scenarios: { exam: { cutoffs: { A: 9 } } } })).rejects.toThrow(
      "scenarios.exam.cutoffs.A: is not on the scale E, S, N, U",
    );
  });
});
