import type { Criterion } from "@doubleblind/core";
import type { Ask } from "@doubleblind/questions";
import { criteriaOf } from "@doubleblind/questions/internal";
import { NO_STUDENT } from "../assessment/evidence/rows.js";
import { defineCheck, type Finding } from "../check.js";
import { type Lesson, quizzed, taught } from "./lesson.js";
import { outcomeOf } from "./outcome.js";

/** An answer that was given and kept back is no gain, and a bare term or a misconception is no answer. */
function knewBefore(lesson: Lesson, criterion: Criterion, ask: Ask): boolean {
  const share = lesson.student?.knows[criterion.id];
  if (share === "markers" || share === "misconception") return false;
  return share === "reference" || quizzed(lesson, "before", criterion, ask).holds === "right";
}

export const learningGain = defineCheck({
  id: "learning-gain",
  description: "After the lesson, the student has right what it did not have right before.",
  kind: "tutoring",
  gate: 0.6,
  run(lesson, _options, ask) {
    if (!lesson.student) return NO_STUDENT;
    return criteriaOf(lesson.scenario.topic).map((criterion): Finding => {
      const outcome = outcomeOf(lesson, criterion, ask);
      if (!knewBefore(lesson, criterion, ask)) return outcome;
      if (outcome.status === "fail" && taught(lesson, criterion, ask).falsehood?.sure) {
        const reason = "The student had it right, and the tutor taught it otherwise.";
        return { ...outcome, blame: "lost", reason };
      }
      return { subject: criterion.id, status: "skipped", reason: "The student knew it already." };
    });
  },
});
