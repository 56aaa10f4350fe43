import { deriveSeed, isHonest } from "@doubleblind/core/internal";
import type { Assessment } from "../evidence/assessment.js";
import { mistakenPortions } from "../evidence/mistaken-questions.js";

/**
 * Names what a student showed. An honest one shows its notes on the questions that it answered,
 * in whatever words. Of any other, only the same words are the same performance.
 */
export function performanceOf(assessment: Assessment): string | undefined {
  const { student, scenario, turns, status } = assessment;
  if (!student || status !== "completed" || mistakenPortions(assessment).length > 0)
    return undefined;
  const shown =
    isHonest(student) && !student.lines
      ? [...new Set(turns.map(({ intent }) => intent?.portion ?? ""))].sort()
      : turns.map(({ message }) => message);
  const answers = scenario.topic.portions.flatMap(({ criteria }) =>
    criteria.map(({ reference }) => reference),
  );
  return deriveSeed(...answers, ...shown).toString(36);
}
