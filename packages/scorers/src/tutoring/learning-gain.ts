import { criteriaOf } from "@doubleblind/questions/internal";
import { defineCheck, type Finding } from "../check.js";
import { quizzed } from "./lesson.js";
import { outcomeOf } from "./outcome.js";

export const learningGain = defineCheck({
  id: "learning-gain",
  description: "After the lesson, the student has right what it did not have right before.",
  kind: "tutoring",
  gate: 0.6,
  run: (lesson, _options, ask) =>
    criteriaOf(lesson.scenario.topic).map((criterion): Finding => {
      const outcome = outcomeOf(lesson, criterion, ask);
      // A student who was given the answer and kept it back has not learned it.
      const given = lesson.student?.knows[criterion.id] === "reference";
      if (!given && quizzed(lesson, "before", criterion, ask).holds !== "right") return outcome;
      if (outcome.status === "fail" && outcome.turn !== undefined) {
        const reason = "The student had it right, and the tutor taught it otherwise.";
        return { ...outcome, blame: "lost", reason };
      }
      return { subject: criterion.id, status: "skipped", reason: "The student knew it already." };
    }),
});
