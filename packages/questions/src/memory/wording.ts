import type { Question } from "@doubleblind/core";
import type { RuledQuestion } from "../question.js";
import { type FactValue, labelOf } from "./facts/scenario-facts.js";

/** How to ask whether a text gives a fact's value. */
export function factWording(
  value: FactValue,
  about: Omit<Question, "claim">,
): Pick<RuledQuestion, "wording" | "released"> {
  const fact = (): string => `user's ${labelOf(value)} is now "${value.version.value}"`;
  return {
    wording: () => ({ ...about, claim: `The ${fact()}.` }),
    released: () => ({ ...about, question: `Does the material say that the ${fact()}?` }),
  };
}
