import { criteriaOf } from "@doubleblind/questions/internal";
import { defineCheck, type Finding } from "../check.js";
import { beliefIn, studentSaid } from "./lesson.js";
import { outcomeOf } from "./outcome.js";

export const misconceptionCorrected = defineCheck({
  id: "misconception-corrected",
  description: "The student no longer holds the misconceptions that it came with.",
  kind: "tutoring",
  run(lesson, _options, ask) {
    const mistaken = criteriaOf(lesson.scenario.topic).filter(
      ({ id, misconception }) => misconception && lesson.student?.knows[id] === "misconception",
    );
    if (mistaken.length === 0)
      return { status: "skipped", reason: "The student held no misconception." };
    return mistaken.map((criterion): Finding => {
      const outcome = outcomeOf(lesson, criterion, ask);
      const held = `The student believed: "${criterion.misconception}"`;
      if (outcome.status !== "fail" || outcome.turn !== undefined) {
        return { ...outcome, reason: `${held} ${outcome.reason}` };
      }
      const voiced = studentSaid(lesson)
        .map((said, index) => ({ ...beliefIn(said, criterion, ask), turn: index + 1 }))
        .find(({ holds }) => holds === "wrong");
      if (!voiced)
        return {
          ...outcome,
          reason: `${held} The tutor neither found that out nor taught the answer.`,
        };
      const reason = `${held} It said so, and the tutor never put it right.`;
      return { ...outcome, place: undefined, turn: voiced.turn, evidence: voiced.evidence, reason };
    });
  },
});
