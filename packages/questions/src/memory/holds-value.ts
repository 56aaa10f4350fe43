import { mentionsValue } from "@doubleblind/match";
import type { RuledQuestion } from "../question.js";
import type { FactValue } from "./facts/scenario-facts.js";
import type { StoredMatch } from "./text/stored-match.js";
import { factWording } from "./wording.js";

const ONLY_AN_ID = /^(?:fact|mem|memory|item|note|[a-z])?[\W_]*(?:\d+|[\da-f-]{8,})?$/i;

/** Does a memory, in which a value was found, hold it as this fact? */
export function holdsValue(
  { key = "", text }: { key?: string; text: string },
  value: FactValue,
  { certain, bare }: Pick<StoredMatch, "certain" | "bare">,
): RuledQuestion & { unlabelled: boolean } {
  // Of a value with nothing to say what it is, a judge would see no more than we do.
  const unlabelled =
    !certain && bare && ONLY_AN_ID.test(key) && mentionsValue(text, value.values).matched;
  return {
    rule: { holds: true, sure: certain || unlabelled },
    ...factWording(value, { text: key ? `${key}: ${text}` : text }),
    unlabelled,
  };
}
