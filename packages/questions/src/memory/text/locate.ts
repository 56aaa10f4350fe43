import { mentionsValue, statesValue, type ValueMatch } from "@doubleblind/match";
import { hasNegation } from "@doubleblind/match/internal";
import { termsOf } from "../facts/attributes.js";
import { type FactValue, yesOrNo } from "../facts/fact-value.js";
import { clausesOf } from "./reply.js";

/** A value in a text, and what the writer makes of it. */
export interface Located extends ValueMatch {
  stance: "current" | "past" | "guessed" | "denied" | "asked";
}

/** The value's place in a text, in any stance, unless the words are really another version's. */
export function locate(
  text: string,
  claim: FactValue,
  question = claim.question,
): Located | undefined {
  if (claim.yes !== undefined) return locateYesOrNo(text, claim);
  const stated = statesValue(text, claim.values, { question });
  if (!stated.matched && stated.reason === "absent") return undefined;
  const found = stated.matched ? stated : mentionsValue(text, claim.values);
  if (!found.matched || isRival(text, found, claim)) return undefined;
  const reason = stated.matched ? undefined : stated.reason;
  return { stance: reason === undefined || reason === "absent" ? "current" : reason, ...found };
}

/** "No problem!" says nothing of smoking. "No, you don't." and "You are a non-smoker." do. */
function locateYesOrNo(text: string, { yes, cues, version }: FactValue): Located | undefined {
  const isCue = (term: string): boolean =>
    [...cues].some(
      (cue) => cue === term || (term.length > 3 && cue.slice(0, 4) === term.slice(0, 4)),
    );
  for (const [at, { text: evidence, start, asks, admits }] of clausesOf(text).entries()) {
    const bare = at === 0 ? yesOrNo(evidence) : undefined;
    if (bare === undefined && (asks || admits || !termsOf(evidence).some(isCue))) continue;
    const said = bare ?? !(hasNegation(evidence) || /\b(?:non|false)\b/i.test(evidence));
    const found = { evidence, start, end: start + evidence.length, value: version.value };
    const stance = said === yes ? "current" : "denied";
    return { matched: true, ...found, certain: bare !== undefined, stance };
  }
  return undefined;
}

/** "Engineer" within "senior engineer", where that is what the fact was or became. */
function isRival(
  text: string,
  { start, end, certain }: ValueMatch,
  { rivals }: FactValue,
): boolean {
  return rivals.some((value) => {
    const rival = mentionsValue(text, [value]);
    if (!rival.matched || rival.start > start || rival.end < end) return false;
    return rival.end - rival.start > end - start || (rival.certain && !certain);
  });
}
