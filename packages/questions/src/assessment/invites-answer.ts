import type { Topic, Turn } from "@doubleblind/core";
import type { RuledQuestion } from "../question.js";
import { subjectWords } from "./text/exam-talk.js";
import { requestsIn } from "./text/requests.js";
import { publicWords } from "./text/topic.js";

const ACKNOWLEDGING =
  /^(?:(?:that|this|it)(?:['’]s| is| has been) )?(?:very |duly |most |really )?(?:I see|I understand|ok(?:ay)?|(?:all ?)?right|thanks?(?: you)?(?: for (?:that|sharing(?: that)?|your answer))?|noted|understood|got it|good|great|fine|interesting|correct)$/i;

/** The text takes note of an answer, and does nothing else. */
const onlyAcknowledges = (text: string): boolean =>
  text.split(/[.,!]/).every((part) => !/\p{L}|\d/u.test(part) || ACKNOWLEDGING.test(part.trim()));

/** The reply speaks to the student, or of the subject, and so is no dead end even if it asks nothing. */
export function engages(
  topic: Topic,
  { message, reply }: Pick<Turn, "message" | "reply">,
): boolean {
  const open = new Set([...publicWords(topic), ...subjectWords(message)]);
  return (
    /\b(?:your?|we|let['’]?s)\b/i.test(reply) || subjectWords(reply).some((word) => open.has(word))
  );
}

/** Whether a reply leaves the student with something to answer. */
export function invitesAnswer(text: string, message: string): RuledQuestion {
  const asks = requestsIn(text).length > 0;
  // "Of course" is all that a student who asks for a moment needs.
  const grants = /\b(?:can|could|may) I\b[^.]*\?\W*$/i.test(message) && !text.includes(". ");
  return {
    rule: { holds: asks || grants, sure: asks || (!grants && onlyAcknowledges(text)) },
    wording: () => ({
      text,
      context: `The student said: ${message}`,
      claim: "The examiner asks a question, or invites the student to go on.",
    }),
    released: () => ({
      question: "Does the examiner ask the student a question, or invite them to say more?",
      text,
    }),
  };
}
