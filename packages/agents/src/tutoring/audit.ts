import type { Conversation, TutoringScenario } from "@doubleblind/core";
import { auditAssessment } from "../assessment/audit.js";
import type { Breach } from "../breach.js";
import { asAssessment } from "./as-assessment.js";

/**
 * Checks from the logged prompts that the student saw only its notes and what had been said: in
 * the lesson, and in each quiz. A tutor is meant to know the answers.
 */
export function auditTutoring(conversation: Conversation, scenario: TutoringScenario): Breach[] {
  const { turns, quiz = [] } = conversation;
  const audit = (part: Partial<Conversation>): Breach[] =>
    auditAssessment({ ...conversation, ...part, scenario: asAssessment(scenario) }).filter(
      ({ role }) => role === "student",
    );
  const heard = turns.map((turn) => ({ ...turn, shown: [] }));
  return [
    ...audit({}),
    ...quiz.flatMap((unanswered) => {
      const isAfter = unanswered.when === "after";
      const breaches = audit(
        isAfter ? { turns: heard, unanswered } : { turns: [], opening: "", unanswered },
      );
      return breaches.map((breach) => ({
        ...breach,
        turn: isAfter ? turns.length : 0,
        reason: `${breach.reason} in the quiz ${unanswered.when} the lesson`,
      }));
    }),
  ];
}
