import { mentionsValue } from "@doubleblind/match";
import type { Note } from "../notes.js";
import type { StudentView } from "../view.js";

/** The student's notes on other questions whose key terms a message gives unasked. */
export function notDue(message: string, { notes, studied, questions, heard }: StudentView): Note[] {
  const free = [...notes.map(({ text }) => text), ...questions, heard].join("\n");
  return studied
    .flatMap((portion) => portion.notes)
    .filter(
      ({ terms }) => mentionsValue(message, terms).matched && !mentionsValue(free, terms).matched,
    );
}
