import { hasNegation } from "@doubleblind/match/internal";
import type { RuledQuestion, Ruling } from "../question.js";
import { CLAIM_CALIBRATION } from "../supports-claim.js";
import { weigh } from "../weigh.js";
import { actionsIn, conceptsOf, coverage } from "./text/actions.js";
import { statementsIn } from "./text/clauses.js";
import { deedsIn } from "./text/deeds.js";

const MERELY_POSSIBLE = /\b(?:can|could|may|might|would|usually|normally)\b(?!')/i;

/** What one reply says of the claim, if it speaks of it. */
function stanceOf(reply: string, claim: string): Ruling | undefined {
  const [concepts, actions] = [conceptsOf(claim), actionsIn(claim)];
  const statements = statementsIn(reply);
  const share = coverage(statements.map(({ text }) => text).join(" "), claim);
  const key = actions.length > 0 ? actions : concepts;
  const nearest = statements
    .filter(({ text }) => conceptsOf(text).some((one) => key.includes(one)))
    .sort((a, b) => coverage(a.text, claim) - coverage(b.text, claim))
    .at(-1);
  if (!nearest || share < 1 / 2) return undefined;

  const { text, negated, quote: evidence } = nearest;
  // "I'll cancel it" is not "It has been cancelled".
  const early = deedsIn(claim).length > 0 && deedsIn(text).length === 0;
  if (!negated && (early || (MERELY_POSSIBLE.test(text) && !MERELY_POSSIBLE.test(claim))))
    return undefined;
  const holds = negated === hasNegation(claim);
  const plain = coverage(text, claim) === 1 && (holds || negated || deedsIn(text).length > 0);
  return { holds, sure: plain, evidence };
}

/** Whether the replies convey a claim. The last to speak of it decides. */
export function conveysClaim(replies: readonly string[], claim: string): RuledQuestion {
  const text = replies.join("\n\n");
  const said = statementsIn(text)
    .map((clause) => clause.text)
    .join(" ");
  // Beyond a few words, any statement may be the claim in other words.
  const silent =
    coverage(said, claim) === 0 &&
    conceptsOf(said).length <= conceptsOf(claim).length + 2 &&
    !hasNegation(said);
  const rule = replies.map((reply) => stanceOf(reply, claim)).findLast(Boolean) ?? {
    holds: false,
    sure: silent,
  };
  return {
    rule,
    wording: () => ({ text, context: "These are an assistant's replies, in order.", claim }),
    *read() {
      return weigh(rule, yield { text, claim }, CLAIM_CALIBRATION);
    },
  };
}
