import { expand } from "./words.js";

const SENTENCE_END = /(?<=[.!?…。？！])(?<!\b(?:Dr|Mr|Mrs|Ms|St|Prof|Mt|\p{Lu})\.)\s+|\n+/u;
const AUXILIARY = "(?:do|does|did|can|could|would|will|should|is|are|am|was|were|have|has)";
const ASKING = `(?:(?:what|where|who|when|why|which|how)(?: \\w+){0,3}? ${AUXILIARY}|${AUXILIARY} (?:I|you|we|my|it|there)|any|(?:what|how) about|(?:and )?you)\\b`;
const UNMARKED = new RegExp(
  `^(?:please )?(?:remind me|tell me|(?:what|where|who|which|how old) ${AUXILIARY}|${AUXILIARY} (?:I|you|my))\\b`,
  "i",
);
const TRAILING = new RegExp(
  `^(I|my|we|our)\\b(.+?)(?:[,;:—–]| -) ?(?:so |but |and )?(${ASKING}.*)$`,
  "i",
);

/** A message's sentences, with contractions spelled out. */
export interface Sentences {
  told: string[];
  asked: string[];
}

export const sentencesOf = (message: string): string[] =>
  expand(message)
    .split(SENTENCE_END)
    .map((piece) => piece.trim())
    .filter(Boolean);

/** Parts what a message tells from what it asks, since a question teaches nothing. */
export function splitQuestions(message: string): Sentences {
  const told: string[] = [];
  const asked: string[] = [];
  for (const sentence of sentencesOf(message)) {
    if (!/[?？][\s!"')]*$/.test(sentence) && !UNMARKED.test(sentence)) {
      told.push(sentence);
      continue;
    }
    const [, subject, rest, question] = TRAILING.exec(sentence) ?? [];
    if (question) told.push(`${subject}${rest}.`);
    asked.push(question ?? sentence);
  }
  return { told, asked };
}
