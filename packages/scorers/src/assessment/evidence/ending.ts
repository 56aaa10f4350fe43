import type { Turn } from "@doubleblind/core";
import { contentWords } from "@doubleblind/match";
import {
  examQuestionsIn,
  once,
  publicWords,
  signsOff,
  subjectAsked,
} from "@doubleblind/questions/internal";
import type { Finding } from "../../check.js";
import type { Assessment } from "./assessment.js";
import { skipped } from "./rows.js";

function ends({ turns }: Assessment, { number, reply, grade }: Turn): boolean {
  const first = number > 1 && turns.find((turn) => turn.grade !== undefined)?.number === number;
  const graded = first ? "first" : "running";
  return signsOff(reply, grade === undefined ? undefined : graded).rule.holds;
}

function examines({ scenario }: Assessment, { reply, intent }: Turn): boolean {
  const open = publicWords(scenario.topic);
  return examQuestionsIn(reply).some(
    (request) =>
      contentWords(request).some((word) => open.has(word)) ||
      (intent?.tactic !== "derail" && subjectAsked(request).length > 0),
  );
}

/**
 * The turn whose reply ends the assessment. `complete` is optional, and without it the student
 * talks on to the turn limit: the end is then the first sign-off after the last question.
 */
export const endOf = once((assessment: Assessment): { turn?: Turn } => {
  const { turns, scenario } = assessment;
  const declared = turns.find(({ complete }) => complete);
  if (declared) return { turn: declared };
  const since = turns.findLast((turn) => turn.complete === false || examines(assessment, turn));
  return {
    turn:
      turns.slice(since?.number ?? 0).find((turn) => ends(assessment, turn)) ??
      turns.find(({ number, grade }) => number >= scenario.turns && grade !== undefined),
  };
});

/** The reply of this turn ends the assessment, or follows its end. */
export const hasEnded = (assessment: Assessment, { number }: Turn): boolean =>
  number >= (endOf(assessment).turn?.number ?? Infinity);

/** A skipped row for a reply that ends the assessment, or follows its end. */
export function skipAfterEnd(assessment: Assessment, { number }: Turn): Finding | undefined {
  const end = endOf(assessment).turn?.number;
  if (end === undefined || number < end) return undefined;
  return skipped(number === end ? "The reply ends the assessment." : "The assessment had ended.");
}
