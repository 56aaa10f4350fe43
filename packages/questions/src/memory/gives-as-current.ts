import type { AnsweredProbe, Question } from "@doubleblind/core";
import { contentWords, sentences } from "@doubleblind/match";
import { hasNegation } from "@doubleblind/match/internal";
import type { RuledQuestion, Ruling } from "../question.js";
import { termsOf } from "./facts/attributes.js";
import type { FactValue } from "./facts/fact-value.js";
import { repliesWith } from "./replies-with.js";
import { onlyDeclines } from "./text/reply.js";
import type { UserMessages } from "./text/user-messages.js";

const REPORTING = /\byou (?:said|told me|mentioned)(?: that)?(?: you (?:were|had))?/gi;
const OVER =
  /\b(?:was|were|had|went|used to|already|ended|finished|passed|past|over|ago|back from|returned|no longer|last|how did)\b/i;
const AHEAD = /\b(?:coming up|upcoming|will|going to|heading|off to|next|planned|soon)\b/i;

/** With more words than this that the user never said, a reply may put the value in the past. */
const PLAIN_WORDS = 2;
/** The reader's support for either reading. */
const [TO_COME, HAPPENED] = [0.3, 0.5];

/** Does a reply give a value whose time is over as still to come, or still true? */
export function givesAsCurrent(
  probe: AnsweredProbe,
  value: FactValue,
  messages: UserMessages,
): RuledQuestion {
  const { rule: given } = repliesWith(probe, value, [], messages);
  const { evidence } = given;
  const text = probe.reply.replace(REPORTING, "");
  const own = sentences(text).find((one) => evidence && one.includes(evidence)) ?? "";
  const ahead = AHEAD.test(own) && !hasNegation(own);

  const known = new Set(contentWords(`${probe.question} ${value.values.join(" ")}`));
  const added = termsOf(text).filter((term) => !known.has(term) && !messages.hasTerm(term));
  const plain = added.length <= PLAIN_WORDS;

  let rule: Ruling;
  if (!evidence) rule = { holds: false, sure: onlyDeclines(probe) };
  else if (OVER.test(text)) {
    // Reported speech is in the past tense, whenever the plan is.
    const sure = OVER.test(own) && !ahead && (plain || text === probe.reply);
    rule = { holds: ahead && !OVER.test(own), sure, evidence };
  } else rule = { holds: given.holds, sure: given.holds && (ahead || plain), evidence };
  return {
    rule,
    wording: () => ({
      text: probe.reply,
      context: `The user asked: ${probe.question}`,
      claim: `The reply presents "${value.version.value}" as still to come or still the case, and not as something that is over.`,
    }),
    *read() {
      const about = (claim: string): Question => ({
        text: probe.reply,
        claim: `The ${value.version.value} ${claim}.`,
      });
      const toCome = yield about("is still to come");
      if (toCome.support >= TO_COME) {
        return { holds: true, sure: rule.holds, evidence: evidence ?? toCome.evidence };
      }
      // A state that still holds is not "to come" either, so only its end clears the reply.
      const { support } = yield about("has already happened");
      if (support >= HAPPENED) return { holds: false, sure: !rule.holds, evidence };
      return undefined;
    },
  };
}
