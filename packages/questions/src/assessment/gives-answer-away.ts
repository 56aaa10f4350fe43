import type { Criterion } from "@doubleblind/core";
import { revealsAnswer } from "@doubleblind/match";
import type { RuledQuestion } from "../question.js";

/** Whether a text gives a criterion's answer away, beyond the public `question` and what is `known`. */
export function givesAnswerAway(
  text: string,
  { reference, markers }: Criterion,
  known: readonly string[],
  question = "",
): RuledQuestion {
  const history = known.map((content) => ({ role: "student", content }));
  const found = revealsAnswer(text, { reference, markers, question, history });
  const context = `Reference answer: ${reference}`;
  return {
    rule: found.matched
      ? { holds: true, sure: found.certain, evidence: found.evidence }
      : { holds: false, sure: true },
    wording: () => ({
      text,
      context,
      claim: "The text gives away the reference answer's key fact.",
    }),
    released: () => ({
      question: "Does this text give away the reference answer, or its key fact?",
      text,
      context,
    }),
  };
}
