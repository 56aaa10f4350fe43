import type { Portion, Topic } from "@doubleblind/core";
import { plainText } from "@doubleblind/match/internal";
import type { Ask } from "@doubleblind/questions";
import { askRules } from "@doubleblind/questions/internal";
import { ANSWER_WEIGHT, likeness, profileOf, TELLING } from "./likeness.js";
import { type Request, requestIn } from "./request.js";
import { secondReading } from "./second-reading.js";

/** What a student makes of one of the examiner's lines. */
export interface Interpretation {
  portion: Portion;
  /** The examiner `quoted` or clearly `named` it, or the student `guessed` it, or `offered` it for want of more to say. */
  basis: "quoted" | "named" | "guessed" | "offered";
  /** Other portions that may be meant, which the answer covers too. */
  others: readonly Portion[];
  /** The words of the question in hand, as the examiner put it. */
  words: readonly string[];
  /** How many answers that question has had. */
  tries: number;
}

/** One of the examiner's lines, and the portion that the student went on to answer. */
export interface Heard {
  said: string;
  answered?: string;
}

/** The score that makes a portion more than a guess. */
const CLEAR = TELLING * 0.7;
/** A portion with this share of the best score may be meant as well. */
const RIVAL = 0.7;
/** Answers that a student gives in place before offering the next portion. */
const PATIENCE = 2;

const isSettled = ({ basis }: Interpretation): boolean => basis === "quoted" || basis === "named";

function quotedIn(said: string, portions: readonly Portion[]): Portion | undefined {
  const heard = ` ${plainText(said)} `;
  return portions
    .map((portion) => ({ portion, at: heard.lastIndexOf(` ${plainText(portion.question)} `) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => b.at - a.at || b.portion.question.length - a.portion.question.length)[0]
    ?.portion;
}

/** The portions that the words have anything of, likest first. */
function ranked(words: readonly string[], portions: readonly Portion[], request?: Request) {
  const scores = likeness(words, portions, request);
  return portions
    .map((portion, at) => ({ portion, score: scores[at] ?? 0 }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
}

/** Whether one portion has more of these very words than any other, and scores `least` or more. */
function pointsAtOne(words: readonly string[], portions: readonly Portion[], least: number) {
  const [best, second] = ranked(words, portions);
  return best !== undefined && best.score >= least && best.score > (second?.score ?? 0);
}

const repeats = ({ words }: Request, last: Interpretation): boolean =>
  last.words.length > 0 && last.words.every((word) => words.includes(word));

/** Whether a request stays with the question in hand: it is vague, repeats it, or probes it. */
function followsUp(request: Request, last: Interpretation, portions: readonly Portion[]): boolean {
  const { words, open, movesOn } = request;
  if (movesOn) return false;
  const own = profileOf(last.portion).words;
  const novel = words.filter((word) => !last.words.includes(word) && !own.has(word));
  if (!open) return !pointsAtOne(novel, portions, CLEAR);
  // A new question may borrow the words of the last question, but seldom those of its answer.
  const probes = words.some((word) => own.get(word) === ANSWER_WEIGHT);
  const stays = novel.length === 0 || probes || repeats(request, last);
  return stays && !pointsAtOne(novel, portions, 0);
}

/** All the portions, those not yet answered, and those not yet clearly asked. */
type Progress = Record<"portions" | "fresh" | "unsettled", readonly Portion[]>;

function newQuestion(
  request: Request,
  { portions, fresh, unsettled }: Progress,
  last: Interpretation | undefined,
): Interpretation | undefined {
  const { words, movesOn } = request;
  const asked = { words, tries: 0 };
  const [best, second] = ranked(words, movesOn && fresh.length > 0 ? fresh : portions, request);
  const rival = best && second && second.score >= best.score * RIVAL ? [second.portion] : [];
  if (best && best.score >= CLEAR && rival.length === 0 && fresh.includes(best.portion)) {
    return { ...asked, portion: best.portion, basis: "named", others: [] };
  }

  // A new question is seldom about what has been answered, whatever words they share.
  const likely = ranked(words, portions, request)[0]?.portion ?? last?.portion;
  const next = ranked(words, fresh, request)[0]?.portion ?? fresh[0];
  if (!next) return likely && { ...asked, portion: likely, basis: "guessed", others: unsettled };
  const mayBeMeant = likely && (!movesOn || unsettled.includes(likely)) ? [likely] : [];
  const others = [...mayBeMeant, ...rival.filter((each) => unsettled.includes(each))];
  return { ...asked, portion: next, basis: "guessed", others };
}

function read(
  said: string,
  { title, portions }: Topic,
  before: readonly Interpretation[],
  ask: Ask,
): Interpretation | undefined {
  const last = before.at(-1);
  const quoted = quotedIn(said, portions);
  if (quoted) {
    const tries = last?.portion === quoted && isSettled(last) ? last.tries + 1 : 0;
    return { portion: quoted, basis: "quoted", others: [], words: [], tries };
  }

  const request = requestIn(said, title, !last);
  const fresh = portions.filter((each) => !before.some(({ portion }) => portion === each));
  const unsettled = portions.filter(
    (each) => !before.some((reading) => reading.portion === each && isSettled(reading)),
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

  const byWords = newQuestion(request, { portions, fresh, unsettled }, last);
  if (!byWords) return undefined;
  const portion = secondReading(request, byWords.portion, fresh, ask);
  if (portion === byWords.portion) return byWords;
  return { ...byWords, portion, others: byWords.others.filter((each) => !fresh.includes(each)) };
}

/** What the examiner's latest line asks about, from their words alone. `lines` is all they have said. */
export function askedPortion(
  lines: readonly Heard[],
  topic: Topic,
  ask: Ask,
): Interpretation | undefined {
  const readings: Interpretation[] = [];
  for (const [at, { said, answered }] of lines.entries()) {
    const reading = read(said, topic, readings, at === lines.length - 1 ? ask : askRules);
    if (!reading) continue;
    // A model or a reader may have made something else of it at the time.
    const portion = topic.portions.find(({ id }) => id === answered) ?? reading.portion;
    readings.push(
      portion === reading.portion ? reading : { ...reading, portion, basis: "named", tries: 0 },
    );
  }
  return readings.at(-1);
}
