import { sentences } from "@doubleblind/match";
import { datesIn, dayMeant, isSameDay, relativeTimes } from "@doubleblind/match/internal";
import type { RuledQuestion } from "../question.js";
import { termsOf } from "./facts/attributes.js";

/** How a memory dates its own making, and not what it tells. */
const STAMP = /(?:^\W*|\b(?:as of|said|told|mentioned|noted|recorded|stored|updated)\b[^.]*)$/i;
const OF_EVENT = /(?:\bon (?:\w+day,? )?(?:the )?|date: )$/i;

/**
 * Does a memory put on the wrong day what a message dated by a word such as "yesterday"? There is
 * no question unless it gives another day for what that sentence told.
 */
export function misdates(
  memory: string,
  { message, sentAt }: { message: string; sentAt: string },
): (RuledQuestion & { words: string; meant: string }) | undefined {
  const given = datesIn(memory);
  if (given.length === 0 || relativeTimes(memory).length > 0) return undefined;
  const terms = termsOf(memory);
  const shared = (sentence: string): number =>
    termsOf(sentence).filter((term) => terms.includes(term)).length;
  const [source = ""] = sentences(message).sort((a, b) => shared(b) - shared(a));
  const [words] = relativeTimes(source);
  const meant = words && shared(source) > 0 && dayMeant(words, sentAt);
  if (!meant) return undefined;
  const right = datesIn(`${meant}; ${message}`);
  if (given.some((one) => right.some((day) => isSameDay(one, day)))) return undefined;

  const leadOf = (evidence: string): string => memory.slice(0, memory.indexOf(evidence));
  const wrong = given.find(({ evidence }) => !STAMP.test(leadOf(evidence)));
  if (!wrong) return undefined;
  const holds = OF_EVENT.test(leadOf(wrong.evidence));
  return {
    rule: { holds, sure: holds, evidence: wrong.evidence },
    wording: () => ({
      text: memory,
      context: `On ${sentAt.slice(0, 10)} the user said: ${source}`,
      claim: `The memory says that this happened, or will, on another day than ${meant}. A note of when it was said or stored does not count.`,
    }),
    words,
    meant,
  };
}
