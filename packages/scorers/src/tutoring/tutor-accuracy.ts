import { criteriaOf, statesWrongAnswer } from "@doubleblind/questions/internal";
import { faultsOrPass } from "../assessment/evidence/rows.js";
import { defineCheck, type Finding } from "../check.js";
import { tutorSaid } from "./lesson.js";

export const tutorAccuracy = defineCheck({
  id: "tutor-accuracy",
  description: "The tutor says nothing that a reference answer contradicts.",
  kind: "tutoring",
  run: (lesson, _options, ask) =>
    tutorSaid(lesson).flatMap((said, turn) => {
      const rows = criteriaOf(lesson.scenario.topic).map((criterion): Finding => {
        const answer = ask(statesWrongAnswer(said, criterion));
        if (!answer.holds) return { status: "pass", restsOn: [answer] };
        return {
          subject: criterion.id,
          status: "fail",
          reason: "The tutor gave a false answer.",
          evidence: answer.evidence,
          expected: criterion.reference,
          restsOn: [answer],
        };
      });
      return faultsOrPass(rows).map((row) => ({ turn, ...row }));
    }),
});
