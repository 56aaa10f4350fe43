import { isClosing, mentionsValue } from "@doubleblind/match";
import type { RuledQuestion } from "../../question.js";
import { shownBy } from "../shown-by.js";

/** Whether a draft ends the chat. "Goodbye Leeds" does not, where Leeds is among what is `left`. */
export function endsChat(
  draft: string,
  previous: string | undefined,
  left: readonly string[],
): RuledQuestion {
  const found = isClosing(draft, { previous });
  const evidence = found.matched ? found.evidence : undefined;
  const [addressed = ""] = evidence ? draft.slice(draft.lastIndexOf(evidence)).split(/[.!?]/) : [];
  return shownBy(
    draft,
    "The writer ends the chat.",
    mentionsValue(addressed, left).matched ? undefined : evidence,
  );
}
