import type { Criterion } from "@doubleblind/core";
import type { Ask } from "@doubleblind/questions";
import type { Finding } from "../check.js";
import { type Lesson, quizzed, taught } from "./lesson.js";

const IN_THE_QUIZ = { step: "quiz" };

/** Whether the student has a criterion right after the lesson, and which turn is the cause. */
export function outcomeOf(lesson: Lesson, criterion: Criterion, ask: Ask): Finding {
  const after = quizzed(lesson, "after", criterion, ask);
  const told = taught(lesson, criterion, ask);
  const { turn, evidence } = told;
  const row = {
    subject: criterion.id,
    ...(turn === undefined ? { place: IN_THE_QUIZ } : { turn, evidence }),
    restsOn: [...after.restsOn, ...told.restsOn],
  };
  if (after.holds === "right") {
    if (told.holds === "right") return { ...row, status: "pass", reason: "The tutor taught it." };
    // It may as well have been a lucky guess.
    const reason = "The student had it right afterwards, though no reply gives it.";
    const { subject, restsOn } = row;
    return { subject, place: IN_THE_QUIZ, restsOn, status: "pass", unsure: true, reason };
  }
  if (told.holds === "right") {
    const reason = "The tutor taught it, and the student left it out of the quiz.";
    return { ...row, status: "skipped", blame: "not-said", reason };
  }
  const reason =
    told.holds === "wrong"
      ? "The tutor taught it wrongly, and the student believed it."
      : "The tutor never taught it.";
  return { ...row, status: "fail", reason, expected: criterion.reference, actual: after.evidence };
}
