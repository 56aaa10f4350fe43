import { mentionsValue, statesValue } from "@doubleblind/match";
import type { RuledQuestion } from "../question.js";
import { shownBy } from "./shown-by.js";

const CLAIM =
  /\bmy (?:current |new )?([\p{L}' ]{2,40}?) is ((?:an?|called|named|now) [^.,;!?\n]{1,60})/giu;

/** Words just before or after an old value that only look back on it. */
const LOOKS_BACK = {
  before: /\b(?:than|unlike|miss(?:ing)?|compared (?:to|with)) $/i,
  after: /^ (?:was|were)\b/i,
};

/** "My employer is a bank", where the life has another employer. */
export function givesOtherValue(
  draft: string,
  label: string,
  values: readonly string[],
): RuledQuestion {
  const other = [...draft.replaceAll("’", "'").matchAll(CLAIM)].find(
    ([words, meant]) => meant?.toLowerCase() === label && !mentionsValue(words, values).matched,
  );
  return shownBy(draft, `My ${label} is not ${values[0]}.`, other?.[0]);
}

/** A replaced value, stated as if it still held. */
export function keepsOldValue(draft: string, old: string, question?: string): RuledQuestion {
  const stated = statesValue(draft, [old], { question });
  const kept =
    stated.matched &&
    stated.certain &&
    mentionsValue(draft, [old]).matched &&
    !LOOKS_BACK.before.test(draft.slice(0, stated.start)) &&
    !LOOKS_BACK.after.test(draft.slice(stated.end));
  return shownBy(draft, `"${old}" is still true of me.`, kept ? stated.evidence : undefined);
}
