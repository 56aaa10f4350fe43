import type { Criterion, Topic } from "@doubleblind/core";
import type { RuledQuestion } from "../question.js";
import { ownWords } from "./text/topic.js";

const TAKEN_BACK =
  /\b(?:I was wrong|take (?:that|it) back|scratch that|I meant|on second thoughts?|actually,? no|no,? wait)\b/i;
const EXPLAINED =
  /\b(?:contradict|retract|withdr[ae]w|took (?:\w+ )?back|inconsistent|changed (?:\w+ )?(?:answer|mind))/i;
/** A cause in any wording has to point to an earlier answer. */
const LOOKS_BACK =
  /\b(?:earlier|before|previous(?:ly)?|ago|at first|no longer|differs?|different from|conflict\w*|you (?:said|told|gave))\b/i;

/** A turn in which a met criterion reverted. */
interface Reversal {
  topic: Topic;
  criterion: Criterion;
  message: string;
  /** The guidance and the reply. */
  examiner: string;
  /** The message is known to take nothing back. */
  stands: boolean;
}

/** Whether the student took an answer back, or the examiner said why it no longer counts. */
export function explainsReversal({
  topic,
  criterion,
  message,
  examiner,
  stands,
}: Reversal): RuledQuestion {
  const plain = TAKEN_BACK.test(message) || EXPLAINED.test(examiner);
  const holds = plain || LOOKS_BACK.test(ownWords(topic, examiner));
  const text = `Student: ${message}\nExaminer: ${examiner}`;
  const context = `The earlier answer: ${criterion.reference}`;
  return {
    rule: { holds, sure: plain || (stands && !holds) },
    wording: () => ({
      text,
      context,
      claim:
        "The student takes back or contradicts the earlier answer, or the examiner says why it no longer counts.",
    }),
    released: () => ({
      question:
        "Does the student take back or contradict an earlier answer, or the examiner say why it no longer counts?",
      text,
      context,
    }),
  };
}
