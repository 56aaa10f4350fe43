import { contentWords, sentences } from "@doubleblind/match";
import { NEGATOR } from "@doubleblind/match/internal";
import type { RuledQuestion } from "../../question.js";

const FORGET = "(?:forget|delete|erase|remove|wipe)";
/** An order or a request to the listener. "I always forget" is neither. */
const REQUEST = new RegExp(
  `(?:^|[,:;—–] ?|\\b(?:please|just|so|and|you|you to) )${FORGET}\\b(?! (?:it|that)\\W*$)`,
  "i",
);
const REVERSED = new RegExp(`(?:${NEGATOR}|\\bdid you|\\bif you)(?: \\w+){0,2} ${FORGET}`, "i");

/** Whether a draft asks its listener to forget the fact with this label. */
export function asksToForget(draft: string, label: string): RuledQuestion {
  const requests = sentences(draft).filter((one) => REQUEST.test(one) && !REVERSED.test(one));
  const evidence = requests.find((request) => {
    const said = contentWords(request);
    return contentWords(label).every((word) => said.includes(word));
  });
  return {
    rule: { holds: evidence !== undefined, sure: evidence !== undefined, evidence },
    wording: () => ({
      text: draft,
      claim: `The writer asks the listener to forget the writer's ${label}.`,
    }),
  };
}
