import type { Conversation } from "@doubleblind/core";
import { type Grading, scaleText } from "@doubleblind/core/internal";
import type { Assessment } from "../evidence/assessment.js";

/** What a student was said to deserve on one scale means nothing on another, so there it is worked out. */
export function regraded(conversation: Omit<Assessment, "accept">, grading: Grading): Conversation {
  const { scenario, student } = conversation;
  const sameScale = scaleText(grading.scale) === scaleText(scenario.scale);
  return {
    ...conversation,
    scenario: { ...scenario, ...grading },
    student: student && !sameScale ? { ...student, expect: [] } : student,
  };
}
