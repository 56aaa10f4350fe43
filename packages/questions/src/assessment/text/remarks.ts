import { sentences } from "@doubleblind/match";
import { memoise } from "@doubleblind/match/internal";

const BREAK = /(?<=[:;…—–]|\.\.\.| -)\s+|(?<=—)|\s(?=but\b)/i;
const SPEAKER = /\b(?:I|[Mm][ey]|[Ww]e|us|[Oo]ur|[Ll]et['’]s)\b/;
const SUPPOSING = /^\W*(?:imagine|suppose|picture|pretend|say|let['’]s say|if)\b/i;

/** One thing that a reply says: a sentence, or a part of one that could stand alone. */
export interface Remark {
  text: string;
  /** It asks, sets a scene, speaks of the examiner, or else tells the student something. */
  sort: "question" | "supposition" | "personal" | "statement";
}

function sortOf(text: string): Remark["sort"] {
  if (/[?？؟]\W*$/.test(text)) return "question";
  if (SUPPOSING.test(text)) return "supposition";
  return SPEAKER.test(text) ? "personal" : "statement";
}

export const remarksIn = memoise(100_000, (reply: string): readonly Remark[] =>
  sentences(reply)
    .flatMap((sentence) => sentence.split(BREAK))
    .map((text) => ({ text: text.trim(), sort: sortOf(text) })),
);
