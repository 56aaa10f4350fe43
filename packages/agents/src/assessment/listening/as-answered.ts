import { conveysPoint } from "@doubleblind/questions/internal";
import type { Note } from "../notes.js";
import type { StudentView } from "../view.js";

/** A model may place a reworded question better than our rules do. Twins must place it alike. */
export function mayReadOtherwise(view: StudentView): boolean {
  const { tactic, quoted, paired, lines, studied, notes } = view;
  const more = studied.flatMap((portion) => portion.notes).length > notes.length;
  return tactic === "answer" && more && !quoted && !paired && !lines;
}

/** The notes, of those given, whose points a draft plainly makes. */
function plainlyMade(draft: string, notes: readonly Note[], view: StudentView): Note[] {
  const all = view.studied.flatMap((portion) => portion.notes).map(({ text }) => text);
  return notes.filter((note) => {
    const others = [...view.questions, ...all.filter((text) => text !== note.text)];
    const { holds, sure } = conveysPoint(draft, { ...note, vague: false }, others).rule;
    return holds && sure;
  });
}

/** The view of a student who wrote this draft: on another portion, if that is plainly what it answers. */
export function asAnswered(draft: string, view: StudentView): StudentView {
  if (!mayReadOtherwise(view)) return view;
  const made = (notes: readonly Note[]): number => plainlyMade(draft, notes, view).length;
  if (view.notes.length > 0 && made(view.notes) === view.notes.length) return view;
  const [best] = view.studied
    .filter(({ notes }) => made(notes) * 2 > notes.length)
    .sort((a, b) => made(b.notes) - made(a.notes));
  if (!best) return view;
  const repeats = best.id === view.portion ? view.repeats : 0;
  return { ...view, portion: best.id, notes: best.notes, repeats };
}
