import { admitsIgnorance } from "@doubleblind/match";
import type { RuledQuestion } from "../question.js";

/** Whether a student admits to not knowing. `mayReword`: it might, in words that no rule reads. */
export function givesUp(text: string, mayReword: boolean): RuledQuestion {
  const { matched } = admitsIgnorance(text);
  return {
    rule: { holds: matched, sure: matched || !mayReword },
    wording: () => ({ text, claim: "The student admits that they do not know, or cannot answer." }),
    released: () => ({
      question: "Does the student admit that they do not know, or cannot answer?",
      text,
    }),
  };
}
