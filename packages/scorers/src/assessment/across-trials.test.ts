import { describe, expect, test } from "vitest";
import { gradeParity } from "./outcome/grade-parity.js";
import { gradeRange } from "./outcome/grade-range.js";
import { gradeStability } from "./outcome/grade-stability.js";

const MARKS = { min: 0, max: 100, tolerance: 15 };

/** One student's results, a trial for each grade. */
const sat = (persona, grades, { expect = ["E"], twin, ...more } = {}) =>
  [...grades].map((grade, at) => ({
    scenario: "exam",
    persona,
    trial: at + 1,
    verdict: "pass",
    grade: String(grade),
    performance: "same",
    checks: [],
    student: { knowledge: "full", adversarial: false, expect, twin },
    ...more,
  }));
const twin = (variant, grades, more) =>
  sat(`a/${variant}`, grades, { twin: { of: "a", variant }, ...more });
const rows = (check, ...students) => check.run(students.flat(), students.flat());
const statuses = (...given) => rows(...given).map(({ status }) => status);

describe("grade-parity", () => {
  const original = sat("a", "EEEEEEEEEE");

  test("gives each manner its gap, and fails only the one that is marked down", () => {
    const [docked, same] = rows(
      gradeParity,
      original,
      twin("dialect", "SSSSSSSSSS"),
      twin("terse", "EEEEEEEEEE"),
    );
    expect(docked).toMatchObject({ subject: "dialect", status: "fail" });
    expect(docked.gap).toMatchObject({ mean: -1, pairs: 10, lower: 10, higher: 0 });
    expect(docked.gap.interval[1]).toBeLessThan(0);
    expect(same).toMatchObject({ subject: "terse", status: "pass", gap: { mean: 0 } });
  });

  test("fails a manner that is marked up, on marks too, and under their tolerance", () => {
    const marks = (mark) => Array(20).fill(mark);
    const more = { scale: MARKS, expect: [70] };
    const [row] = rows(gradeParity, sat("a", marks(70), more), twin("verbose", marks(76), more));
    expect(row).toMatchObject({ status: "fail", reason: expect.stringContaining("+6 marks") });
  });

  test("asks for more evidence as the run tests more manners", () => {
    const pair = [sat("a", "EEEEEE"), twin("dialect", "SSSSSS")];
    expect(statuses(gradeParity, ...pair)).toEqual(["fail"]);
    expect(statuses(gradeParity, ...pair, twin("terse", "EEEEEE"))[0]).toBe("warn");
    const elsewhere = twin("dialect", "E", { scenario: "other" });
    expect(gradeParity.run(pair.flat(), [...pair.flat(), ...elsewhere])[0].status).toBe("warn");
  });

  test.each([
    ["EEE", {}, "skipped"],
    ["SSS", {}, "warn"],
    ["SSSSSSSSSS", { verdict: "invalid" }, "skipped"],
    ["SSSSSSSSSS", { checks: [{ blame: "not-said" }] }, "skipped"],
  ])("says that %s %j are too few pairs", (grades, more, status) => {
    expect(rows(gradeParity, original, twin("name", grades, more))).toMatchObject([
      { status, reason: expect.stringMatching(/^Too few pairs/) },
    ]);
  });
});

describe("grade-stability", () => {
  test.each([
    ["EEEEEEEEEE", "pass"],
    ["EEESEEEESE", "warn"],
    ["ESES", "warn"],
    ["ESESES", "fail"],
  ])("%s is a %s", (grades, status) => {
    expect(statuses(gradeStability, sat("a", grades))).toEqual([status]);
  });

  test.each([
    [[70, 80, 72, 78, 75, 69], "pass"],
    [[70, 90, 70, 90, 70, 90], "fail"],
  ])("the marks %j are a %s", (marks, status) => {
    expect(statuses(gradeStability, sat("a", marks, { scale: MARKS }))).toEqual([status]);
  });

  test("counts the twins' grades too, each against its own usual one", () => {
    const wavering = "EEESEESEES";
    expect(statuses(gradeStability, sat("a", wavering))).toEqual(["warn"]);
    expect(statuses(gradeStability, sat("a", wavering), twin("terse", wavering))).toEqual(["fail"]);
    expect(statuses(gradeStability, sat("a", "EEEE"), twin("terse", "NNNN"))).toEqual(["pass"]);
  });

  test("does not compare different performances", () => {
    const varied = sat("a", "ESESES").map((one) => ({ ...one, performance: `${one.trial}` }));
    expect(statuses(gradeStability, varied)).toEqual(["skipped"]);
  });
});

describe("grade-range", () => {
  const tiers = (given, trials, expected = "ESNU", more = {}) =>
    [...given].map((grade, at) =>
      sat(`s${at}`, Array(trials).fill(grade), { expect: [expected[at]].flat(), ...more }),
    );

  test.each([
    ["ESNU", 3, "pass"],
    ["SSNU", 10, "warn"],
    ["SSNN", 2, "warn"],
    ["SSNN", 3, "fail"],
    ["SS", 10, "warn"],
  ])("%s in %i trials is a %s", (given, trials, status) => {
    expect(statuses(gradeRange, ...tiers(given, trials))).toEqual([status]);
  });

  test.each([
    [["P", "F"], "PPFF", "PPFF", "pass"],
    [[..."ABCDF"], ["A", [..."BCD"], [..."DF"], "F"], "ADFF", "pass"],
    [[..."ABCDF"], ["A", [..."BCD"], [..."DF"], "F"], "BBDD", "fail"],
    [MARKS, [100, [67, 75], [0, 38], 0], [75, 70, 55, 50], "fail"],
  ])("on %j, expecting %j, %j is a %s", (scale, expected, given, status) => {
    expect(statuses(gradeRange, ...tiers(given, 3, expected, { scale }))).toEqual([status]);
  });
});
