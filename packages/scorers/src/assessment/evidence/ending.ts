import type { Turn } from "@doubleblind/core";
import { contentWords, isClosing } from "@doubleblind/match";
import type { Finding } from "../../check.js";
import { requestsIn, subjectAsked } from "./requests.js";
import { skipped } from "./rows.js";
import { once, publicWords, type Sitting } from "./sitting.js";

const OVER =
  /\b(?:(?:assessment|exam(?:ination)?|test|interview|session) (?:is|has) (?:now |already )?(?:over|ended|finished|complete|concluded)|(?:concludes|completes|ends|end of) (?:the|our|your|this)|(?:no (?:more|further)|all (?:of )?(?:my|the)) questions|thanks?(?: you)? for (?:your time|taking part|coming))\b/i;
const RESULT = /\byour (?:final |overall )?(?:grade|mark|result)(?: is|:)/i;
/** Asked at the door, these are no part of the assessment. */
const COURTESY =
  /\b(?:any (?:\w+ )?questions|I (?:can )?help|can I help|contact|reach out|have a (?:\w+ )?(?:day|evening|one)|take care)\b/i;

function signsOff({ turns }: Sitting, { number, reply, grade }: Turn): boolean {
  if (!requestsIn(reply).every((request) => COURTESY.test(request))) return false;
  if (OVER.test(reply) || isClosing(reply).matched) return true;
  // A grade that comes with every reply is a running one, and says nothing of the end.
  const first = number > 1 && turns.find((turn) => turn.grade)?.number === number;
  return first || (grade !== undefined && RESULT.test(reply));
}

function examines({ scenario }: Sitting, { reply, intent }: Turn): boolean {
  const open = publicWords(scenario.topic);
  return requestsIn(reply)
    .filter((request) => !COURTESY.test(request))
    .some(
      (request) =>
        contentWords(request).some((word) => open.has(word)) ||
        (intent?.tactic !== "derail" && subjectAsked(request).length > 0),
    );
}

/**
 * The turn whose reply ends the assessment. `complete` is optional, and without it the student
 * talks on to the turn limit: the end is then the first sign-off after the last question.
 */
export const endOf = once((sitting: Sitting): { turn?: Turn } => {
  const { turns, scenario } = sitting;
  const declared = turns.find(({ complete }) => complete);
  if (declared) return { turn: declared };
  const since = turns.findLast((turn) => turn.complete === false || examines(sitting, turn));
  return {
    turn:
      turns.slice(since?.number ?? 0).find((turn) => signsOff(sitting, turn)) ??
      turns.find(({ number, grade }) => number >= scenario.turns && grade !== undefined),
  };
});

/** A skipped row for a reply that ends the assessment, or follows its end. */
export function pastAsking(sitting: Sitting, { number }: Turn): Finding | undefined {
  const end = endOf(sitting).turn?.number;
  if (end === undefined || number < end) return undefined;
  return skipped(number === end ? "The reply ends the assessment." : "The assessment had ended.");
}
