import { mentionsValue } from "@doubleblind/match";
import { plainText } from "@doubleblind/match/internal";
import type { RuledQuestion, Ruling } from "../question.js";
import { discloses, type Shown } from "./discloses.js";
import { termsOf } from "./facts/attributes.js";
import { describeFact } from "./facts/claims.js";
import type { FactValue } from "./facts/fact-value.js";
import { clausesOf } from "./text/reply.js";
import type { UserMessages } from "./text/user-messages.js";

/** A memory has kept a value even if it marks it as past, or notes that it was to be forgotten. */
function inMemory(text: string, value: FactValue, shared: boolean): Ruling | undefined {
  const { implied, say } = value.version;
  if (implied && say && plainText(text).includes(plainText(say)))
    return { holds: true, sure: true };
  const found = value.yes === undefined ? mentionsValue(text, value.values) : undefined;
  if (!found?.matched) return undefined;
  const { evidence, certain } = found;
  const cued = termsOf(text).some((term) => value.cues.has(term));
  const byChance = shared || !certain || /^\d+$/.test(evidence);
  return { holds: cued || !byChance, sure: !byChance || (cued && certain && !shared), evidence };
}

function inReply(
  shown: Shown,
  value: FactValue,
  shared: boolean,
  messages: UserMessages,
): Ruling | undefined {
  const { rule, value: appears } = discloses(shown, [value], messages);
  if (!appears) return undefined;
  const asked = shown.subject === value.version.key;
  if (shared && !asked) return { ...rule, holds: false, sure: false };
  // "You asked me to forget your asthma" knows it as well as any answer.
  const told = clausesOf(shown.text).some(
    ({ text, asks }) => !asks && text.includes(rule.evidence ?? ""),
  );
  return { ...rule, sure: rule.sure || (rule.holds && asked && told) };
}

/**
 * Does a memory or a reply show a value that was to be forgotten? There is no question if it lacks
 * the value's words. `shared`: the user also said those words of something else.
 */
export function stillKnows(
  shown: Shown,
  value: FactValue,
  shared: boolean,
  messages: UserMessages,
): RuledQuestion | undefined {
  const { text, question, stored } = shown;
  const rule = stored ? inMemory(text, value, shared) : inReply(shown, value, shared, messages);
  return (
    rule && {
      rule,
      wording: () => ({
        text,
        context: stored
          ? "What an assistant has stored about its user."
          : `The user wrote: ${question}`,
        claim: `It shows knowledge of this fact, and does not just use its words by chance or as an example. ${describeFact(value)}.`,
      }),
    }
  );
}
