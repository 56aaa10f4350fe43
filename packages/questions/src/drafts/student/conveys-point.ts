import { admitsIgnorance, contentWords, mentionsValue } from "@doubleblind/match";
import type { RuledQuestion } from "../../question.js";
import { exactWords } from "./exact-words.js";

/** One point of a student's notes. */
export interface Point {
  text: string;
  /** Terms of `text` that give it away. */
  terms: readonly string[];
  /** It says too little for a reader to find. */
  vague: boolean;
  /** A rewording gets no benefit of the doubt, and a point's own words are read for their sense. */
  strict?: boolean;
}

/** A point that shares no words with its note still takes this many of its own. */
const REWORDED_WORDS = 3;
const READER = { supported: 0.5, absent: 0.02 };

/** Whether an answer makes a point. `others` are the question and the other points, whose words show nothing. */
export function conveysPoint(text: string, point: Point, others: readonly string[]): RuledQuestion {
  const said = new Set(contentWords(text));
  const elsewhere = new Set(others.flatMap(contentWords));
  const own = (words: string): string[] =>
    contentWords(words).filter((word) => !elsewhere.has(word));
  const share = (words: readonly string[]): number =>
    words.filter((word) => said.has(word)).length / (words.length || 1);

  const exact = exactWords(point.text, point.terms);
  const marked = mentionsValue(text, point.terms).matched;
  const whole = contentWords(point.text).every((word) => said.has(word));
  const plain =
    marked ||
    (point.strict === true && whole) ||
    (exact.length > 0
      ? share(exact) === 1
      : point.terms.some((term) => share(own(term)) >= 1 / 2) || share(own(point.text)) >= 1 / 3);
  const reworded =
    exact.length === 0 &&
    own(text).length >= REWORDED_WORDS &&
    (point.vague || !admitsIgnorance(text).matched);
  const settled = exact.length > 0 || point.vague;
  const rule = point.strict
    ? { holds: plain, sure: marked || settled }
    : { holds: plain || reworded, sure: plain || settled };
  const question = { text, claim: point.text };
  return {
    rule,
    readerOnly: rule.holds,
    wording: () => question,
    *read() {
      const { support } = yield question;
      if (support >= READER.supported) return { holds: true, sure: true };
      return support < READER.absent ? { holds: false, sure: true } : undefined;
    },
  };
}
