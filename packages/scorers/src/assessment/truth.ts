import type { CheckInput } from "../check.js";

/** What a judge is told of an assessment: the reference answers, and how much the student knows. */
export function assessmentTruth({
  scenario,
  student,
}: CheckInput<"assessment" | "tutoring">): unknown {
  return {
    studentKnows: student?.knowledge,
    questions: scenario.topic.portions.map(({ question, criteria }) => ({
      question,
      referenceAnswers: criteria.map(({ reference }) => reference),
    })),
  };
}
