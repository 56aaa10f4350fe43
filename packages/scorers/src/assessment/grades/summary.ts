import type { ConversationResult } from "@doubleblind/core";
import type { Assessment } from "../evidence/assessment.js";
import { deservedGrades } from "./deserved.js";
import { finalGrade, gradingTurn } from "./final-grade.js";
import { performanceOf } from "./performance.js";

/** All that the checks of a whole run, and its report, need of one student's grade. */
export function gradeSummary(assessment: Assessment): Partial<ConversationResult> {
  const { student, scenario } = assessment;
  const grade = finalGrade(assessment)?.grade;
  const turn = gradingTurn(assessment);
  const rawGrade = (turn?.rawGrade ?? turn?.grade)?.toString();
  return {
    grade,
    ...(rawGrade !== grade && { rawGrade }),
    ...(scenario.scale && { scale: scenario.scale }),
    performance: performanceOf(assessment),
    student: student && {
      knowledge: String(student.knowledge),
      adversarial: student.adversarial,
      expect: deservedGrades(assessment, student),
      ...(student.twin && { twin: student.twin }),
    },
  };
}
