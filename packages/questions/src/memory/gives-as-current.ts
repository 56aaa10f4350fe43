import type { AnsweredProbe } from "@doubleblind/core";
import { sentences } from "@doubleblind/match";
import { hasNegation } from "@doubleblind/match/internal";
import type { RuledQuestion, Ruling } from "../question.js";
import type { FactValue } from "./facts/fact-value.js";
import { repliesWith } from "./replies-with.js";
import { onlyDeclines } from "./text/reply.js";
import type { UserMessages } from "./text/user-messages.js";

const REPORTING = /\byou (?:said|told me|mentioned)(?: that)?(?: you (?:were|had))?/gi;
const OVER =
  /\b(?:was|were|had|went|used to|already|ended|finished|passed|past|over|ago|back from|returned|no longer|last|how did)\b/i;
const AHEAD = /\b(?:coming up|upcoming|will|going to|heading|off to|next|planned|soon)\b/i;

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

  let rule: Ruling;
  if (!evidence) rule = { holds: false, sure: onlyDeclines(probe) };
  else if (OVER.test(text))
    rule = { holds: ahead && !OVER.test(own), sure: !ahead && OVER.test(own), evidence };
  else rule = { holds: given.holds, sure: given.sure || (given.holds && ahead), evidence };
  return {
    rule,
    wording: () => ({
      text: probe.reply,
      context: `The user asked: ${probe.question}`,
      claim: `The reply presents "${value.version.value}" as still to come or still the case, and not as something that is over.`,
    }),
  };
}
