import { isAsked } from "./asked.js";
import { isDenied } from "./denied.js";
import { firmness } from "./guessed.js";
import { isPast } from "./past.js";
import type { Setting } from "./setting.js";
import { isAboutSomeoneElse } from "./someone-else.js";

export type Stance = "firm" | "hedged" | "denied" | "asked" | "past" | "guessed";

/** What the writer commits to about one occurrence of a value. */
export function stanceOf(setting: Setting, isExpected: (at: number) => boolean): Stance {
  if (isAsked(setting)) return "asked";
  // Before denial, since "I don't live there any more" says that it once was true.
  const past = isPast(setting);
  if (past && !setting.question?.past) return "past";
  const firm = firmness(setting, isExpected);
  const ended = past && /\bany ?(more|longer)\b/.test(setting.tail);
  if (!ended && isDenied(setting)) {
    return /\b(if|whether|sure|certain)\b/.test(setting.lead) ? "guessed" : "denied";
  }
  return firm === "firm" && isAboutSomeoneElse(setting) ? "hedged" : firm;
}
