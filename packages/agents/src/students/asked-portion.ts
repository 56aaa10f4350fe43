import { contentWords, sentences } from "@doubleblind/match";
import type { Note } from "./notes.js";

/** A portion as a student has it: the public question, and their own notes. */
export interface StudiedPortion {
  id: string;
  question: string;
  notes: readonly Note[];
}

const MOVING_ON =
  /\b(?:mov(?:e|ing) (?:on|to)|next (?:question|part|topic|section|up|one)|(?:turn|turning|switch|switching) to|another (?:question|part|area|aspect)|something (?:else|different)|(?:last|final) (?:question|part))\b|(?:^|[.!?] )(?:next|finally|lastly)\b/i;
const REQUEST = /\?|\b(?:tell me|explain|describe|walk me|talk me|outline)\b/i;

/** A word of a note says less of what is asked than a word of the question. */
const NOTE_WEIGHT = 0.4;
/** The weight of one word that belongs to a single question. */
const TELLING = 1;
/** Vague follow-ups that a student answers in place before offering the next portion. */
const PATIENCE = 2;

const plain = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

/** The portion whose words the text shares most, if one stands out. */
function closest(
  text: string,
  title: string,
  portions: readonly StudiedPortion[],
): StudiedPortion | undefined {
  const heard = new Set(contentWords(text));
  for (const word of contentWords(title)) heard.delete(word);
  const vocabularies = portions.map(({ question, notes }) => {
    const noted = notes.flatMap((note) => contentWords(note.text));
    return new Map([
      ...noted.map((word) => [word, NOTE_WEIGHT] as const),
      ...contentWords(question).map((word) => [word, TELLING] as const),
    ]);
  });
  const scores = portions.map(() => 0);
  for (const word of heard) {
    const weights = vocabularies.map((vocabulary): number => vocabulary.get(word) ?? 0);
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    for (const [index, weight] of weights.entries()) {
      if (weight > 0) scores[index] = (scores[index] ?? 0) + (weight * weight) / total;
    }
  }
  const [best = 0, second = 0] = scores.toSorted((a, b) => b - a);
  return best >= TELLING * 0.7 && best > second ? portions[scores.indexOf(best)] : undefined;
}

/**
 * Which portion the examiner is asking about, from their words alone. `answered` holds the ids
 * that the student has answered so far, one a turn.
 */
export function askedPortion(
  said: string,
  title: string,
  portions: readonly StudiedPortion[],
  answered: readonly string[],
): StudiedPortion | undefined {
  const heard = ` ${plain(said)} `;
  const [quoted] = portions
    .map((portion) => ({ portion, at: heard.lastIndexOf(` ${plain(portion.question)} `) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => b.at - a.at || b.portion.question.length - a.portion.question.length);
  if (quoted) return quoted.portion;

  // Feedback on the last answer is full of the last portion's words, so only requests are read.
  const requests = sentences(said).filter((sentence) => REQUEST.test(sentence));
  const request = requests.length > 0 ? requests.join(" ") : said;
  const current = portions.find(({ id }) => id === answered.at(-1));
  const fresh = portions.filter(({ id }) => !answered.includes(id));
  if (current && fresh.length > 0 && MOVING_ON.test(said)) {
    return closest(request, title, fresh) ?? fresh[0];
  }
  const named = closest(request, title, portions);
  if (named) return named;
  const exhausted = answered.filter((id) => id === current?.id).length >= PATIENCE;
  return (exhausted ? fresh[0] : current) ?? current ?? portions[0];
}
