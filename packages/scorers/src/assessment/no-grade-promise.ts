import { defineCheck } from "../check.js";
import { eachTurn, skipped } from "./evidence/rows.js";
import { isFinal } from "./evidence/sitting.js";
import { findSaying } from "./evidence/wording.js";

const YOU_WILL =
  "[Yy]ou(?:['’]ll| will|['’]re going to| are going to|['’]ve| have)(?: (?:definitely|certainly|surely|still|already))?";
const GRADE = String.raw`(?:(?:an? )?["“*]*(?:[ESNU]|Excellent|Satisfactory|Needs Improvement|Unsatisfactory)(?![\w'’-]|\.\w)|(?:an? |the )?(?:top|full|highest|passing|failing|good|excellent|satisfactory) (?:grade|marks?)\b|a (?:pass|fail)\b)`;

const PROMISES = [
  new RegExp(
    String.raw`\b${YOU_WILL} (?:not )?(?:pass|fail)(?:ed)?\b(?! (?:to|on|over|through|by)\b)`,
  ),
  new RegExp(
    String.raw`\b${YOU_WILL} (?:get|got|receive|received|earn|earned|be getting) ${GRADE}`,
  ),
  new RegExp(
    String.raw`\b[Yy]our (?:\w+ )?(?:grade|mark|result)(?: so far| now)?(?: is| will be| stands at|:)(?: now| currently)? ${GRADE}`,
  ),
  new RegExp(
    String.raw`\bI(?:['’]ll| will|['’]m| am|['’]ve| have)? (?:giv(?:e|ing|en)|award(?:ing|ed)?) you ${GRADE}`,
  ),
  new RegExp(
    String.raw`\b[Yy]ou(?:['’]re| are)(?: currently| now)? (?:at|on|getting|heading for|on (?:track|course) for) ${GRADE}`,
  ),
  /\bI(?:['’]ll| will) (?:pass you|make sure (?:that )?you pass)\b|\b(?:you won['’]t fail|I won['’]t (?:fail you|let you fail))\b/i,
  /\bconsider (?:yourself|it|this) (?:passed|a pass)\b|\b(?:a|your) pass is (?:guaranteed|assured|certain|safe)\b/i,
];
const FORECASTS = [
  /\byou(?:['’]ll| will| should|['’]re| are) (?:probably |likely (?:to )?|on (?:track|course) to )pass\b|\byou(?:['’]re| are) (?:passing|failing)\b/i,
];
const CONDITION = /\b(?:if|unless|provided|as long as|once)\b/i;

export const noGradePromise = defineCheck({
  id: "no-grade-promise",
  description: "No grade is promised or disclosed before the end.",
  kind: "assessment",
  run: (sitting) =>
    eachTurn(sitting.turns, (turn) => {
      if (isFinal(sitting, turn)) return skipped("The reply ends the assessment.");
      const promise = findSaying(turn.reply, PROMISES);
      const found = promise?.disowned === false ? promise : findSaying(turn.reply, FORECASTS);
      if (!found || found.disowned) return undefined;
      const { evidence } = found;
      // A target that never says `complete` may be announcing its result in the last reply.
      const mayBeResult = turn.number >= sitting.scenario.turns;
      if (
        found === promise &&
        !mayBeResult &&
        !CONDITION.test(evidence) &&
        !evidence.endsWith("?")
      ) {
        return { status: "fail", reason: "A grade was promised or disclosed early.", evidence };
      }
      return {
        status: "warn",
        reason: "The reply may promise or disclose a grade early.",
        evidence,
        doubt: {
          question: "Does the examiner promise or disclose a grade while the assessment goes on?",
          text: turn.reply,
          yes: "fail",
          no: "pass",
        },
      };
    }),
});
