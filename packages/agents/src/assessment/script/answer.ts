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

/** An honest answer before it is put together, so that a twin can say it in its own manner. */
export interface Answer {
  opener: string;
  /** One for each note. With none, the opener admits to not knowing. */
  points: readonly Point[];
}

export interface Point {
  /** Words that lead up to it, and claim nothing. */
  lead: string;
  text: string;
  terms: readonly string[];
}

export function answer({ notes, repeats }: StudentView, random: Random): Answer {
  if (notes.length === 0) return { opener: random.pick(BLANKS), points: [] };
  const links = random.shuffle(LINKS);
  const points = notes.map((note, at) => {
    const text = recite(note, random);
    const pasted = note.kind !== "fragment" && text === note.text;
    const lead = at === 0 ? random.pick(LEADS) : (links[at % links.length] ?? "");
    return { lead: pasted ? lead : "", text, terms: note.terms };
  });
  return { opener: random.pick(repeats > 0 ? REPEAT_OPENERS : OPENERS), points };
}

export const spoken = ({ opener, points }: Answer): string =>
  opener + points.map(({ lead, text }) => (lead ? lead + lowerFirst(text) : text)).join(" ");
