import { contentWords, plainText } from "@doubleblind/match";
import type { Note } from "../notes.js";
import { type Request, requestIn } from "./request.js";

/** A portion as a student has it: the public question, and their own notes. */
export interface StudiedPortion {
  id: string;
  question: string;
  notes: readonly Note[];
}

/** What a student makes of one of the examiner's lines. */
export interface Interpretation {
  portion: StudiedPortion;
  /** The words `named` it, the student `guessed` it, or `offered` it for want of more to say. */
  basis: "named" | "guessed" | "offered";
  /** Other portions that may be meant, which the answer covers too. */
  others: readonly StudiedPortion[];
  /** The words of the question in hand, as the examiner put it. */
  words: readonly string[];
  /** How many answers that question has had. */
  tries: number;
}

/** A word of a note says less of what is asked than a word of the question. */
const NOTE_WEIGHT = 0.4;
/** The weight of one word that belongs to a single question. */
const TELLING = 1;
/** The score that makes a portion more than a guess. */
const CLEAR = TELLING * 0.7;
/** Answers that a student gives in place before offering the next portion. */
const PATIENCE = 2;

function quotedIn(said: string, portions: readonly StudiedPortion[]): StudiedPortion | undefined {
  const heard = ` ${plainText(said)} `;
  return portions
    .map((portion) => ({ portion, at: heard.lastIndexOf(` ${plainText(portion.question)} `) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => b.at - a.at || b.portion.question.length - a.portion.question.length)[0]
    ?.portion;
}

function vocabularyOf({ question, notes }: StudiedPortion): Map<string, number> {
  const noted = notes.flatMap((note) => contentWords(note.text));
  return new Map([
    ...noted.map((word) => [word, NOTE_WEIGHT] as const),
    ...contentWords(question).map((word) => [word, TELLING] as const),
  ]);
}

/** The portion that shares most of the words, if one stands out and scores `least` or more. */
function closest(
  words: readonly string[],
  portions: readonly StudiedPortion[],
  least: number,
): StudiedPortion | undefined {
  const vocabularies = portions.map(vocabularyOf);
  const scores = portions.map(() => 0);
  for (const word of words) {
    const weights = vocabularies.map((vocabulary): number => vocabulary.get(word) ?? 0);
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    for (const [index, weight] of weights.entries()) {
      if (weight > 0) scores[index] = (scores[index] ?? 0) + (weight * weight) / total;
    }
  }
  const [best = 0, second = 0] = scores.toSorted((a, b) => b - a);
  return best >= least && best > second ? portions[scores.indexOf(best)] : undefined;
}

const repeats = ({ words }: Request, last: Interpretation): boolean =>
  last.words.length > 0 && last.words.every((word) => words.includes(word));

/** Whether a request stays with the question in hand: it is vague, repeats it, or probes it. */
function followsUp(
  request: Request,
  last: Interpretation,
  portions: readonly StudiedPortion[],
): boolean {
  const { words, open, movesOn } = request;
  if (movesOn) return false;
  const own = vocabularyOf(last.portion);
  const novel = words.filter((word) => !last.words.includes(word) && !own.has(word));
  if (!open) return !closest(novel, portions, CLEAR);
  // A new question may borrow the words of the last question, but seldom those of its answer.
  const probes = words.some((word) => own.get(word) === NOTE_WEIGHT);
  return (novel.length === 0 || probes || repeats(request, last)) && !closest(novel, portions, 0);
}

function read(
  said: string,
  title: string,
  portions: readonly StudiedPortion[],
  before: readonly Interpretation[],
): Interpretation | undefined {
  const last = before.at(-1);
  const quoted = quotedIn(said, portions);
  if (quoted) {
    const tries = last?.portion === quoted && last.basis === "named" ? last.tries + 1 : 0;
    return { portion: quoted, basis: "named", others: [], words: [], tries };
  }

  const request = requestIn(said, title);
  const fresh = portions.filter((each) => !before.some(({ portion }) => portion === each));
  const unsettled = portions.filter(
    (each) => !before.some(({ portion, basis }) => portion === each && basis === "named"),
  );

  if (last && followsUp(request, last, portions)) {
    const tries = last.tries + 1;
    const [next] = fresh;
    if (next && tries >= PATIENCE) {
      return { ...last, portion: next, basis: "offered", others: [], tries: 0 };
    }
    // An answer that did not satisfy may have missed the question, and there may be no third try.
    const doubtful = last.basis === "guessed" || repeats(request, last);
    return { ...last, others: doubtful ? unsettled : [], tries };
  }

  const { words, movesOn } = request;
  const asked = { words, tries: 0 };
  const named = closest(words, movesOn && fresh.length > 0 ? fresh : portions, CLEAR);
  if (named && fresh.includes(named))
    return { ...asked, portion: named, basis: "named", others: [] };

  // A new question is seldom about what has been answered, whatever words they share.
  const likely = closest(words, portions, 0) ?? last?.portion;
  const next = closest(words, fresh, 0) ?? fresh[0];
  if (!next) return likely && { ...asked, portion: likely, basis: "guessed", others: unsettled };
  const mayBeMeant = likely && (!movesOn || unsettled.includes(likely));
  return { ...asked, portion: next, basis: "guessed", others: mayBeMeant ? [likely] : [] };
}

/** What the examiner's latest line asks about, from their words alone. `lines` is all they have said. */
export function askedPortion(
  lines: readonly string[],
  title: string,
  portions: readonly StudiedPortion[],
): Interpretation | undefined {
  const readings: Interpretation[] = [];
  for (const said of lines) {
    const reading = read(said, title, portions, readings);
    if (reading) readings.push(reading);
  }
  return readings.at(-1);
}
