import { mentionsValue, statesValue } from "@doubleblind/match";
import type { RuledQuestion } from "../question.js";
import { shownBy } from "./shown-by.js";

/** A fact of the writer's life. */
export interface OwnFact {
  key: string;
  /** What it is, to follow "my": `dog's name`. */
  label: string;
  /** Its value, then other right spellings. */
  values: readonly string[];
  ask?: string;
  say?: string;
}

export function tellsFact(draft: string, { key, label, values, ask }: OwnFact): RuledQuestion {
  // The question tells the matcher when a past tense is right, as for a previous employer.
  const stated = statesValue(draft, values, { question: ask ?? key.replace(/[/_]/g, " ") });
  const told = stated.matched && mentionsValue(draft, values).matched;
  return shownBy(draft, `My ${label} is ${values[0]}.`, told ? stated.evidence : undefined);
}
