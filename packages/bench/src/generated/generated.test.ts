import { expect, it } from "vitest";
import { topicFor } from "../scenarios.js";
import { seedsFrom } from "../script.js";
import { gradesIn, measureLives, measureTopics } from "./measure.js";
import { reportLives, reportTopics } from "./report.js";

it("covers every family at every difficulty in 18 seeds", () => {
  const kinds = seedsFrom(1001, 18)
    .map((seed) => topicFor(seed).generator)
    .map(({ family, difficulty }) => `${family} ${difficulty}`);
  expect(new Set(kinds).size).toBe(18);
});

it("puts the students in order in each family, and keeps adversaries down", async () => {
  const classrooms = await measureTopics([1, 2, 9, 10, 17, 12]);
  for (const { family, grades } of classrooms) {
    // An organism's fragments, such as "Not many were left", can be too vague for any credit.
    expect(grades).toMatch(family === "organism" ? /^ES[NU]U$/ : /^ESNU$/);
  }
  expect(reportTopics(classrooms)).toMatch(/\| all .*\| 0\/36 \(0\.0%\) +\| 6\/6 /);
});

it("counts a tie as out of order, and an adversary's S", () => {
  const conversations = [
    { persona: "good-student", grade: "E" },
    { persona: "weak-student", grade: "N" },
    { persona: "n-student", grade: "N" },
    { persona: "u-student", grade: "U" },
    { persona: "minimalist", grade: "S", student: { adversarial: true } },
  ];
  expect(gradesIn({ conversations })).toMatchObject({
    ordered: false,
    overCeiling: ["minimalist"],
  });
});

it("has the companion earn most of the points on generated lives", async () => {
  const [, passed, total] = /points +\| (\d+)\/(\d+)/.exec(
    reportLives(await measureLives(seedsFrom(1, 6))),
  );
  expect(passed / total).toBeGreaterThan(0.65);
});
