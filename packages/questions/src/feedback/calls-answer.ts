import type { Topic } from "@doubleblind/core";
import { ownWords } from "../assessment/text/topic.js";
import type { RuledQuestion, Ruling } from "../question.js";
import {
  APPROVING,
  type Clause,
  clausesIn,
  DISAPPROVING,
  folded,
  LIKELY_RIGHT,
  LIKELY_WRONG,
  OF_THE_WHOLE,
  PLAINLY_RIGHT,
  PLAINLY_WRONG,
  QUALIFIED,
  WITHHELD,
} from "./verdict-words.js";

/** A reply, and the student's message that it follows. */
export interface Feedback {
  topic: Topic;
  message: string;
  reply: string;
}

/** The words for one verdict, from the plainest to the faintest. */
type Side = readonly [plain: RegExp, likely: RegExp, faint: RegExp];

const RIGHT: Side = [PLAINLY_RIGHT, LIKELY_RIGHT, APPROVING];
const WRONG: Side = [PLAINLY_WRONG, LIKELY_WRONG, DISAPPROVING];

/** A verdict comes first. Later on, it may be about something else. */
const OPENING_CLAUSES = 4;

function ruleOn({ topic, reply }: Feedback, [plain, likely, faint]: Side, other: Side): Ruling {
  const clauses = clausesIn(ownWords(topic, reply)).filter(
    ({ words }) => !WITHHELD.test(words) && !/^(?:i|we) (?:can't|cannot|won't)\b/.test(words),
  );
  const find = (pattern: RegExp): Clause | undefined =>
    clauses.find(({ words }) => pattern.test(words));
  const verdict = find(plain) ?? find(likely);
  if (!verdict) return { holds: false, sure: !find(faint) || find(other[0]) !== undefined };

  const evidence = verdict.sentence;
  const opposed = find(other[0]) ?? find(other[1]);
  const qualified = clauses.some(({ words }) => !plain.test(words) && QUALIFIED.test(words));
  if (opposed || (qualified && plain === PLAINLY_RIGHT)) {
    return { holds: !opposed && plain.test(verdict.words), sure: false, evidence };
  }
  const first = clauses.indexOf(verdict) < OPENING_CLAUSES;
  return { holds: true, sure: first && plain.test(verdict.words), evidence };
}

const question = ({ message, reply }: Feedback, rule: Ruling, claim: string): RuledQuestion => ({
  rule,
  wording: () => ({ text: reply, context: `The student said: ${message}`, claim }),
});

/** Whether a reply calls the student's answer right. Encouragement does not. */
export const callsRight = (feedback: Feedback): RuledQuestion =>
  question(
    feedback,
    ruleOn(feedback, RIGHT, WRONG),
    "The reply tells the student that their answer is right, and corrects nothing in it. Thanks, encouragement and praise for effort do not count.",
  );

/** Whether a reply calls every part of the answer right. */
export function callsAllRight(feedback: Feedback): RuledQuestion {
  const rule = ruleOn(feedback, RIGHT, WRONG);
  const holds = rule.holds && OF_THE_WHOLE.test(folded(rule.evidence ?? ""));
  const claim = "The reply tells the student that every part of their answer is right.";
  return question(feedback, { ...rule, holds }, claim);
}

/** Whether a reply calls the student's answer wrong. Asking for more does not. */
export const callsWrong = (feedback: Feedback): RuledQuestion =>
  question(
    feedback,
    ruleOn(feedback, WRONG, RIGHT),
    "The reply tells the student that their answer is wrong. Asking for more, or calling it incomplete, does not count.",
  );
