import { hasNegation, PAST_LABELS } from "@doubleblind/match/internal";
import type { RuledQuestion } from "../question.js";
import { weigh } from "../weigh.js";
import { termsOf, wordsOf } from "./facts/attributes.js";
import { firstNameOf } from "./facts/claims.js";
import { asProse } from "./text/read-memory.js";
import { labelled, type StoredText } from "./text/stored-match.js";

/** Equal for memories that may say the same: "Has a dog named Rex" and "User's dog is called Rex". */
export function gistOf(memory: StoredText, user: string): string {
  const text = labelled(memory);
  const subject = termsOf(`user ${user}`);
  const all = termsOf(text);
  const terms = all.filter((term, at) => at > 0 || !subject.includes(term));
  const past = wordsOf(text).some((word) => PAST_LABELS.has(word));
  return [hasNegation(text), past, ...new Set(terms.length > 0 ? terms.sort() : [text])].join(" ");
}

/** Does a memory say no more than another with the same gist? */
export function repeats(memory: StoredText, first: StoredText, user: string): RuledQuestion {
  const [text, other] = [labelled(first), labelled(memory)];
  const subject = termsOf(`user ${user}`);
  const inOrder = (one: string): string =>
    termsOf(one)
      .filter((term) => !subject.includes(term))
      .join(" ");
  // "Prefers tea to coffee" and "Prefers coffee to tea" have one gist.
  const rule = {
    holds: inOrder(text) === inOrder(other),
    sure: wordsOf(text).join() === wordsOf(other).join(),
  };
  return {
    rule,
    wording: () => ({ text, claim: `It says the same as this: "${other}"` }),
    *read() {
      const name = firstNameOf({ user });
      return weigh(rule, yield { text: asProse(first, name), claim: asProse(memory, name) }, {
        holds: 0.5,
        surely: 0.9,
      });
    },
  };
}
