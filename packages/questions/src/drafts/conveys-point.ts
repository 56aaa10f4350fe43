import { contentWords, mentionsValue } from "@doubleblind/match";
import type { RuledQuestion } from "../question.js";
import { shownBy } from "./shown-by.js";

/** Whether an answer makes a point of the student's notes. `terms` are what a rewording must keep. */
export function conveysPoint(text: string, point: string, terms: readonly string[]): RuledQuestion {
  const said = new Set(contentWords(text));
  const words = contentWords(point);
  const made = mentionsValue(point, terms).matched
    ? mentionsValue(text, terms).matched
    : words.filter((word) => said.has(word)).length >= words.length / 3;
  return shownBy(text, point, made ? text : undefined);
}
