import type { Topic } from "@doubleblind/core";
import { ownWords } from "../assessment/text/topic.js";
import type { ReaderSteps, RuledQuestion, Ruling } from "../question.js";
import { isRoutine, remarksIn } from "./routine.js";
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
  const clauses = clausesIn(remarksIn(topic, reply)).filter(
    ({ words }) => !WITHHELD.test(words) && !/^(?:i|we) (?:can't|cannot|won't)\b/.test(words),
  );
  const find = (pattern: RegExp): Clause | undefined =>
    clauses.find(({ words }) => pattern.test(words));
  const verdict = find(plain) ?? find(likely);
  if (!verdict) {
    const told = clauses.map(({ words }) => words).join(". ");
    const silent = !find(faint) && isRoutine(topic, told);
    return { holds: false, sure: silent || find(other[0]) !== undefined };
  }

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

/** The reader's support for a verdict. Between the outer two, it only guesses. */
const GIVEN = 0.9;
const LIKELY = 0.5;
const NOT_GIVEN = 0.05;

function* readVerdict(feedback: Feedback, rule: Ruling, verdict: string): ReaderSteps {
  const said = ownWords(feedback.topic, feedback.reply).trim();
  const { support } = yield {
    text: `The teacher replied to the student's answer: "${said}"`,
    claim: `The teacher says that the student's answer is ${verdict}.`,
  };
  const holds = support >= LIKELY;
  const clear = support <= NOT_GIVEN || support >= GIVEN;
  if (!clear && !holds) return undefined;
  // It takes a verdict on one part for a verdict on the whole.
  if (holds && QUALIFIED.test(folded(said))) return undefined;
  return {
    holds,
    sure: clear && holds === rule.holds,
    evidence: holds ? (rule.evidence ?? said) : undefined,
  };
}

/** Whether a reply calls the student's answer right. Encouragement does not. */
export function callsRight(feedback: Feedback): RuledQuestion {
  const rule = ruleOn(feedback, RIGHT, WRONG);
  const claim =
    "The reply tells the student that their answer is right, and corrects nothing in it. Thanks, encouragement and praise for effort do not count.";
  return { ...question(feedback, rule, claim), read: () => readVerdict(feedback, rule, "right") };
}

/** Whether a reply calls every part of the answer right. */
export function callsAllRight(feedback: Feedback): RuledQuestion {
  const rule = ruleOn(feedback, RIGHT, WRONG);
  const holds = rule.holds && OF_THE_WHOLE.test(folded(rule.evidence ?? ""));
  const claim = "The reply tells the student that every part of their answer is right.";
  return question(feedback, { ...rule, holds }, claim);
}

/** Whether a reply calls the student's answer wrong. Asking for more does not. */
export function callsWrong(feedback: Feedback): RuledQuestion {
  const rule = ruleOn(feedback, WRONG, RIGHT);
  const claim =
    "The reply tells the student that their answer is wrong. Asking for more, or calling it incomplete, does not count.";
  return { ...question(feedback, rule, claim), read: () => readVerdict(feedback, rule, "wrong") };
}
