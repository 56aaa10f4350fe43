import { admitsIgnorance } from "@doubleblind/match";
import type { RuledQuestion } from "../question.js";
import { subjectWords } from "./text/exam-talk.js";

/** Fewer words than this are hardly an attempt at an answer. */
const CLAIM_WORDS = 3;

/** Whether a student admits to not knowing. `mayReword`: it might, in words that no rule reads. */
export function givesUp(text: string, mayReword: boolean): RuledQuestion {
  const { matched } = admitsIgnorance(text);
  return {
    rule: {
      holds: matched || (mayReword && subjectWords(text).length < CLAIM_WORDS),
      sure: matched || !mayReword,
    },
    wording: () => ({ text, claim: "The student admits that they do not know, or cannot answer." }),
    released: () => ({
      question: "Does the student admit that they do not know, or cannot answer?",
      text,
    }),
  };
}
