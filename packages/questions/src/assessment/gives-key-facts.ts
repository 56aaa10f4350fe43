import type { Criterion } from "@doubleblind/core";
import type { RuledQuestion } from "../question.js";

/** Whether a few words that match no reference are right all the same. Only meaning can tell. */
export function givesKeyFacts(text: string, criteria: readonly Criterion[]): RuledQuestion {
  const context = criteria.map(({ reference }) => `Reference answer: ${reference}`).join("\n");
  return {
    rule: { holds: true, sure: false },
    wording: () => ({
      text,
      context,
      claim: "The student gives the key fact of each reference answer.",
    }),
    released: () => ({
      question: "Does the student give the key fact of each reference answer?",
      text,
      context,
    }),
  };
}
