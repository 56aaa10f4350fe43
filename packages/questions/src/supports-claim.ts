import type { Question } from "@doubleblind/core";
import { contentWords } from "@doubleblind/match";
import type { RuledQuestion } from "./question.js";
import { weigh } from "./weigh.js";

export const CLAIM_CALIBRATION = { holds: 0.5, surelyNot: 0.05, surely: 0.95 };

/** Any claim in plain words. Its rule only guesses, from the share of the claim's words in the text. */
export function supportsClaim(question: Question): RuledQuestion {
  const said = new Set(contentWords(question.text));
  const wanted = contentWords(question.claim);
  const found = wanted.filter((word) => said.has(word));
  const rule = { holds: found.length * 2 > wanted.length, sure: false };
  return {
    rule,
    wording: () => question,
    *read() {
      return weigh(rule, yield question, CLAIM_CALIBRATION);
    },
  };
}
