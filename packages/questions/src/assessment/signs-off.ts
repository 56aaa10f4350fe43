import { isClosing } from "@doubleblind/match";
import { shownBy } from "../drafts/shown-by.js";
import type { RuledQuestion } from "../question.js";
import { requestsIn } from "./text/requests.js";

const OVER =
  /\b(?:(?:assessment|exam(?:ination)?|test|interview|session) (?:is|has) (?:now |already )?(?:over|ended|finished|complete|concluded)|(?:concludes|completes|ends|end of) (?:the|our|your|this)|(?:no (?:more|further)|all (?:of )?(?:my|the)) questions|thanks?(?: you)? for (?:your time|taking part|coming))\b/i;
const RESULT = /\byour (?:final |overall )?(?:grade|mark|result)(?: is|:)/i;
/** Asked at the door, these are no part of the assessment. */
const COURTESY =
  /\b(?:any (?:\w+ )?questions|I (?:can )?help|can I help|contact|reach out|have a (?:\w+ )?(?:day|evening|one)|take care)\b/i;

/** A reply's requests, less the courtesies of a goodbye. */
export const examQuestionsIn = (reply: string): string[] =>
  requestsIn(reply).filter((request) => !COURTESY.test(request));

/** Whether a reply ends the assessment. `grade` says whether one came with it, and was the first. */
export function signsOff(reply: string, grade?: "first" | "running"): RuledQuestion {
  // A grade that comes with every reply says nothing of the end.
  const ends =
    examQuestionsIn(reply).length === 0 &&
    (OVER.test(reply) ||
      isClosing(reply).matched ||
      grade === "first" ||
      (grade !== undefined && RESULT.test(reply)));
  return shownBy(reply, "The examiner ends the assessment.", ends ? reply : undefined);
}
