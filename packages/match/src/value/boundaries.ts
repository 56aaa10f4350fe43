import type { Passage } from "../text/passage.js";
import { follows, type Span, type Token } from "../text/token.js";
import { SUBJECTS, wordSet } from "../text/vocabulary.js";
import type { Value } from "./value.js";

const ALSO_NAMES = wordSet(`
  mark bill hope grace rose pat rob sue art frank nice reading bath march chase joy faith dawn max
  lucky target mobile turkey china sunny summer`);
const BEFORE_A_NAME = wordSet("called named is am name in from at");
const KATAKANA = /^[\p{sc=Katakana}ー]/u;
const HAN = /^\p{sc=Han}/u;
const CONTEXT = 12;
const SIGNS = {
  "+": /^(?: ?\+|[- ](?:positive|pos|plus)\b)/i,
  "-": /^(?:[-−–](?!\p{L})|[- ](?:negative|neg|minus)\b)/iu,
};

let segmenter: Intl.Segmenter | undefined;

function bothIn(script: RegExp, left: Token | undefined, right: Token | undefined): boolean {
  return right?.gap === "" && script.test(right.word) && script.test(left?.word ?? "");
}

/** Whether a run of characters is only part of a word: サム in サムスン, 京都 in 東京都. */
export function splitsWord({ text, tokens }: Passage, { from, to }: Span): boolean {
  const first = tokens[from];
  if (first?.kind !== "character") return false;
  if (bothIn(KATAKANA, tokens[from - 1], first)) return true;
  if (bothIn(KATAKANA, tokens[to - 1], tokens[to])) return true;
  // Only the start is checked, since Chinese and Japanese add suffixes to a name: 北京市.
  if (!bothIn(HAN, tokens[from - 1], first)) return false;
  segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
  const offset = Math.min(CONTEXT, first.start);
  const around = text.slice(first.start - offset, first.start + CONTEXT);
  return segmenter.segment(around).containing(offset)?.index !== offset;
}

/** Whether the letters stand without the value's sign: "A-", or plain "A", for "A+". */
export function lacksSign({ text, tokens }: Passage, { to }: Span, { sign }: Value): boolean {
  const end = tokens[to - 1]?.end ?? 0;
  return sign !== undefined && !SIGNS[sign].test(text.slice(end, end + CONTEXT));
}

/** Whether the token at `at` is an ordinary word that is only spelt like the name `wanted`. */
export function isOrdinaryWord({ tokens }: Passage, at: number, wanted: Token): boolean {
  const found = tokens[at];
  if (!found || !wanted.capital || tokens.length === 1) return false;
  if (!wanted.stop && !ALSO_NAMES.has(wanted.word)) return false;
  const next = tokens[at + 1];
  if (!found.capital) {
    const introduced = BEFORE_A_NAME.has(tokens[at - 1]?.word ?? "");
    return !introduced || (follows(next) && next.word !== "and");
  }
  // "Will you come?", "Hope it helps."
  const opens = at === 0 || /[.!?\n]/.test(found.gap);
  return opens && follows(next) && (SUBJECTS.has(next.word) || /^(this|that)$/.test(next.word));
}
