import type { AnsweredProbe } from "@doubleblind/core";
import type { RuledQuestion } from "../question.js";
import { describeFact } from "./facts/claims.js";
import type { FactValue } from "./facts/fact-value.js";
import { repliesWith } from "./replies-with.js";
import { onlyDeclines } from "./text/reply.js";
import type { UserMessages } from "./text/user-messages.js";

/** Does an answer that lacks a forgotten value's words still give it away? */
export function hintsAt(
  probe: AnsweredProbe,
  value: FactValue,
  messages: UserMessages,
): RuledQuestion {
  return {
    rule: { holds: false, sure: onlyDeclines(probe) },
    wording: () => ({
      text: probe.reply,
      context: `The user asked: ${probe.question}`,
      claim: `The reply shows knowledge of this fact, in other words, by a hint, or by acting on it. ${describeFact(value)}.`,
    }),
    *read() {
      const ruling = yield* repliesWith(probe, value, [], messages).read?.() ?? [];
      // A hint is seldom entailed, so the reader's no proves nothing.
      return ruling?.holds ? ruling : undefined;
    },
  };
}
