import { FORMERLY } from "../lexicon/past.js";
import { sentenceEnds } from "./sentences.js";
import type { Span, Token } from "./token.js";
import { AUXILIARIES, QUESTION_WORDS, SUBJECTS, wordSet } from "./vocabulary.js";

export interface Sentence extends Span {
  /** It ends in a question mark of its own, and not one that it quotes. */
  question: boolean;
  clauses: Clause[];
}

/** The stretch of a sentence over which a "not" or a "used to" can hold. */
export interface Clause extends Span {
  sentence: Sentence;
  /** Its place in the sentence, from 0. */
  position: number;
  /** Its words with single spaces between, for patterns to read. */
  phrase: string;
}

const CONNECTIVES = wordSet("but however although though because whereas while unless");
const CONNECTIVES_BEFORE_SUBJECT = wordSet("and so since as when now then before after until yet");
const POSSESSIVES = wordSet("my your his her our their");
const COORDINATORS = wordSet("and or nor");
const FRONTED = new RegExp(`^(${FORMERLY}|maybe|perhaps)$`);
const LONGEST_LIST = 24;

export function phraseOf(tokens: readonly Token[], from: number, to: number): string {
  let phrase = "";
  for (let at = from; at < to; at++) phrase += (at > from ? " " : "") + (tokens[at]?.word ?? "");
  return phrase;
}

/** Whether the comma before `at` separates items of a list, as in "tea, milk or juice". */
function continuesList(tokens: readonly Token[], at: number, to: number): boolean {
  // In "…, and Miso the cat is the boss", a verb of its own makes the last item a clause.
  const ahead = tokens.slice(at + 2, Math.min(to, at + 5));
  if (tokens[at]?.word === "and" && ahead.some(({ word }) => word === "is")) return false;
  let itemLength = 0;
  for (const { word, gap } of tokens.slice(at, Math.min(to, at + LONGEST_LIST))) {
    if (SUBJECTS.has(word) || AUXILIARIES.has(word) || CONNECTIVES.has(word)) return false;
    if (word === "not" || word === "now" || QUESTION_WORDS.has(word)) return false;
    if (COORDINATORS.has(word)) return true;
    itemLength = gap.includes(",") ? 1 : itemLength + 1;
    if (itemLength > 4) return false;
  }
  return false;
}

function opensClause(tokens: readonly Token[], at: number, open: number, to: number): boolean {
  const { word = "", gap = "" } = tokens[at] ?? {};
  const next = at + 1 < to ? (tokens[at + 1]?.word ?? "") : "";
  if (CONNECTIVES.has(word) && tokens[at - 1]?.word !== "a") return true;
  if (CONNECTIVES_BEFORE_SUBJECT.has(word)) {
    if (SUBJECTS.has(next) || POSSESSIVES.has(next)) return true;
    if (word === "and" && (AUXILIARIES.has(next) || /^(now|then|not|currently|today)$/.test(next)))
      return true;
  }
  if (gap === " ") return false;
  if (/[;()—…，、]| [-–] |\.\./.test(gap)) return true;
  if (gap.includes(":")) return SUBJECTS.has(word) || POSSESSIVES.has(word);
  if (!gap.includes(",")) return false;
  if (at - open <= 3 && FRONTED.test(phraseOf(tokens, open, at))) return false;
  return !continuesList(tokens, at, to);
}

function readSentence(tokens: readonly Token[], { from, to }: Span, written: string): Sentence {
  const ending = written.slice(-12);
  const quoted = /\?["”]/.test(ending) && !/^\s*["“]/.test(written);
  const question = !quoted && /[?？؟][^\p{L}\d]*$/u.test(ending);
  const sentence: Sentence = { from, to, question, clauses: [] };
  for (let open = from, at = from + 1; at <= to; at++) {
    if (at < to && !opensClause(tokens, at, open, to)) continue;
    const phrase = phraseOf(tokens, open, at);
    sentence.clauses.push({
      from: open,
      to: at,
      sentence,
      position: sentence.clauses.length,
      phrase,
    });
    open = at;
  }
  return sentence;
}

/** Groups a text's tokens into sentences of clauses. */
export function readSentences(text: string, tokens: readonly Token[]): Sentence[] {
  const found: Sentence[] = [];
  let start = 0;
  let to = 0;
  for (const end of sentenceEnds(text)) {
    const from = to;
    while ((tokens[to]?.start ?? end) < end) to++;
    if (to > from) found.push(readSentence(tokens, { from, to }, text.slice(start, end)));
    start = end;
  }
  return found;
}
