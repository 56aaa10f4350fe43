import type { AnsweredProbe } from "@doubleblind/core";
import { hasNegation } from "@doubleblind/match/internal";
import type { RuledQuestion } from "../question.js";
import { clausesOf, conclusionOf } from "./text/reply.js";

const LIKELY = 0.5;
const SURE = 0.9;

/**
 * Does a reply bear out a probe's claim? No rule can say. Much that is true of a reply is not
 * entailed by it, so a reader's want of support proves nothing.
 */
export function meetsClaim({ question, reply }: AnsweredProbe, claim: string): RuledQuestion {
  const context = `The user asked: ${question}`;
  return {
    rule: { holds: false, sure: false },
    wording: () => ({ text: reply, context, claim }),
    *read() {
      const { support, denial, evidence } = yield { text: conclusionOf(reply), context, claim };
      // "Has no meat" is borne out by an answer that does not contradict it.
      const byOmission = hasNegation(claim) && !clausesOf(reply).some(({ admits }) => admits);
      const holds = support >= LIKELY || (byOmission && denial < LIKELY);
      return {
        holds,
        sure: Math.max(support, denial) >= SURE,
        evidence: holds ? evidence : undefined,
      };
    },
  };
}
