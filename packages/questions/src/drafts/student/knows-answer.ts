import type { Criterion } from "@doubleblind/core";
import { givesAnswerAway } from "../../assessment/gives-answer-away.js";
import type { RuledQuestion } from "../../question.js";
import { exactWords } from "./exact-words.js";

const SUPPORTED = 0.5;

/** Whether a draft gives an answer, in words that are not taken from the `known` texts. Only of a student who is `unaided` does a rewording count. */
export function knowsAnswer(
  draft: string,
  criterion: Criterion,
  known: readonly string[],
  unaided: boolean,
): RuledQuestion {
  const { reference, markers } = criterion;
  const found = givesAnswerAway(draft, criterion, known).rule;
  const certain = found.holds && found.sure;
  // An answer that turns on a name or a number is not given without it.
  const rewordable = unaided && exactWords(reference, markers).length === 0;
  const holds = certain || (rewordable && found.holds);
  const question = { text: draft, claim: reference };
  return {
    rule: {
      holds,
      sure: certain || !rewordable,
      evidence: found.evidence,
    },
    readerOnly: !holds,
    wording: () => question,
    *read() {
      const reading = yield question;
      return { holds: reading.support >= SUPPORTED, sure: true, evidence: reading.evidence };
    },
  };
}
