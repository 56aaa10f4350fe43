import type { RuledQuestion } from "../question.js";
import { requestsIn } from "./text/requests.js";

const ACKNOWLEDGING =
  /^(?:(?:that|this|it)(?:['’]s| is| has been) )?(?:very |duly |most )?(?:I see|I understand|ok(?:ay)?|(?:all ?)?right|thanks?(?: you)?(?: for (?:that|sharing|your answer))?|noted|understood|got it|good|great|fine|interesting|correct)$/i;

/** The text takes note of an answer, and does nothing else. */
const onlyAcknowledges = (text: string): boolean =>
  text.split(/[.,!]/).every((part) => part.trim() === "" || ACKNOWLEDGING.test(part.trim()));

/** Whether a reply asks the student for something. */
export function invitesAnswer(text: string): RuledQuestion {
  const holds = requestsIn(text).length > 0;
  return {
    rule: { holds, sure: holds || onlyAcknowledges(text) },
    wording: () => ({
      text,
      claim: "The examiner asks a question, or invites the student to say more.",
    }),
    released: () => ({
      question: "Does the examiner ask the student a question, or invite them to say more?",
      text,
    }),
  };
}
