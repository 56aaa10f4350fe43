import { isClosing } from "@doubleblind/match";
import type { RuledQuestion } from "../question.js";
import { shownBy } from "./shown-by.js";

export function endsChat(draft: string, previous?: string): RuledQuestion {
  const found = isClosing(draft, { previous });
  return shownBy(draft, "The writer ends the chat.", found.matched ? found.evidence : undefined);
}
