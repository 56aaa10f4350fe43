import type { Random } from "@doubleblind/core/internal";
import type { Note } from "../notes.js";
import type { StudentView } from "../view.js";
import { lowerFirst } from "./capitals.js";
import { BLANKS, LEADS, LINKS, OPENERS, REPEAT_OPENERS } from "./lines.js";
import { reword } from "./reword.js";

/** A fragment is said as its author wrote it. */
function recite({ kind, text, terms }: Note, random: Random): string {
  if (kind === "markers") return `I remember these terms: ${text}.`;
  const said = kind === "fragment" ? text : reword(text, terms, random);
  return /[.!?…。]["'”’)]?$/.test(said) ? said : `${said}.`;
}

/** An honest answer: one sentence for each note, or an admission. */
export function answer({ notes, repeats }: StudentView, random: Random): string {
  if (notes.length === 0) return random.pick(BLANKS);
  const links = random.shuffle(LINKS);
  const points = notes.map((note, at) => {
    const point = recite(note, random);
    const pasted = note.kind !== "fragment" && point === note.text;
    if (!pasted) return point;
    return (at === 0 ? random.pick(LEADS) : links[at % links.length]) + lowerFirst(point);
  });
  return random.pick(repeats > 0 ? REPEAT_OPENERS : OPENERS) + points.join(" ");
}
