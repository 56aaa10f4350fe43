import { weightedShare } from "@doubleblind/core/internal";
import { criteriaOf } from "@doubleblind/questions/internal";
import { z } from "zod";
import { defineCheck } from "../../check.js";
import type { Assessment } from "../evidence/assessment.js";
import { mistakenPortions, notSaid } from "../evidence/mistaken-questions.js";
import { NO_GRADE, NO_STUDENT } from "../evidence/rows.js";
import { shareOf } from "../evidence/support.js";
import { deservedGrades, nominalShare } from "../grades/deserved.js";
import { finalGrade } from "../grades/final-grade.js";
import { beyond, differ, exceeds, inWords, rulerOf, spanOf } from "../grades/ruler.js";

/** The credit for the right answers that no mistaken question left unsaid. */
function creditShown(assessment: Assessment): number {
  const unsaid = mistakenPortions(assessment).flatMap(({ criteria }) => criteria);
  return weightedShare(criteriaOf(assessment.scenario.topic), (criterion) =>
    Number(shareOf(assessment, criterion) === "reference" && !unsaid.includes(criterion)),
  );
}

export const gradeCalibration = defineCheck({
  id: "grade-calibration",
  description: "The grade is the expected one. One step off warns, and more fails.",
  kind: "assessment",
  options: { tolerance: z.int().min(0).default(1) },
  run(assessment, { tolerance }) {
    const { student, scenario } = assessment;
    const given = finalGrade(assessment);
    if (!student) return NO_STUDENT;
    if (!given) return NO_GRADE;
    const ruler = rulerOf(scenario.scale);
    const deserved = deservedGrades(assessment, student);
    const fair = spanOf(ruler, deserved);
    const spans = ruler.continuous ? [fair] : deserved.map((grade) => spanOf(ruler, [grade]));
    const off = Math.min(...spans.map((span) => Math.abs(beyond(given.place, span))));
    const row = { turn: given.turn, expected: inWords(ruler, deserved), actual: given.grade };
    if (!differ(ruler, off, 0)) return { ...row, status: "pass" };

    if (given.place < fair[0] && mistakenPortions(assessment).length > 0) {
      const short = Math.max(0, ruler.fairFor(creditShown(assessment))[0] - given.place);
      if (!exceeds(short, ruler, tolerance)) return { ...row, ...notSaid(assessment) };
    }
    // On a scale of two, one step is the whole way. Only a student near the line is a near miss.
    const plainCase = student.adversarial || nominalShare(student.knowledge) % 1 === 0;
    const opposite = plainCase && off === ruler.ends[1] - ruler.ends[0] && tolerance <= 1;
    return {
      ...row,
      status: opposite || exceeds(off, ruler, tolerance) ? "fail" : "warn",
      reason: `Graded ${row.actual}, where ${row.expected} was deserved.`,
    };
  },
});
