import { mentionsValue, statesValue, type ValueMatch } from "@doubleblind/match";
import type { FactValue } from "../facts/scenario-facts.js";

/** A value in a text, and what the writer makes of it. */
export interface Located extends ValueMatch {
  stance: "current" | "past" | "guessed" | "denied";
}

/** The value's place in a text, in any stance, unless the words are really another version's. */
export function locate(
  text: string,
  claim: FactValue,
  question = claim.question,
): Located | undefined {
  const stated = statesValue(text, claim.values, { question });
  if (!stated.matched && stated.reason === "absent") return undefined;
  const found = stated.matched ? stated : mentionsValue(text, claim.values);
  if (!found.matched || isRival(text, found, claim)) return undefined;
  const reason = stated.matched ? undefined : stated.reason;
  const stance: Located["stance"] =
    reason === undefined
      ? "current"
      : reason === "past" || reason === "denied"
        ? reason
        : "guessed";
  return { stance, ...found };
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
