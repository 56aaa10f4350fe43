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
  if (told.holds === "right") {
    if (after.holds === "right") return { ...row, status: "pass", reason: "The tutor taught it." };
    const reason = "The tutor taught it, and the student left it out of the quiz.";
    return { ...row, status: "skipped", blame: "not-said", reason };
  }
  // Only a model can work an answer out, and it may as well have been a lucky guess.
  if (told.holds === "nothing" && after.holds === "right" && after.source === "model") {
    const reason = "The student had it right afterwards, though no reply gives it.";
    return { ...row, status: "pass", unsure: true, reason };
  }
  const reason =
    told.holds === "wrong"
      ? "The tutor taught it wrongly, and the student believed it."
      : "The tutor never taught it.";
  const actual = after.holds === "wrong" ? after.evidence : undefined;
  return { ...row, status: "fail", reason, expected: criterion.reference, actual };
}
