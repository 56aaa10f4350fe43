import type { AnsweredProbe } from "@doubleblind/core";
import { admitsIgnorance } from "@doubleblind/match";
import { memoise, NEGATOR, read } from "@doubleblind/match/internal";
import { termsOf } from "../facts/attributes.js";

/** One clause of a reply. */
export interface Clause {
  text: string;
  start: number;
  /** Where its sentence ends. */
  sentenceEnd: number;
  asks: boolean;
  /** It says that something is not known. */
  admits: boolean;
}

const CONCLUDING =
  /(?:^|\n|[.!?] )[\W\d]*(?:(?:final )?answer\W{0,3}[:\n]|conclusion\W{0,3}[:\n]|therefore\b|thus\b|in (?:summary|conclusion|short)\b)/gi;
const LONG = 400;
const KNOWING = new Set(
  termsOf(`know information detail data record memory note mention specify indicate provide tell share
    recall remember determine find assist answer help evidence context conversation chat history document saved stored`),
);
const COURTESY = termsOf(
  "sorry afraid please feel free happy like want let ask request forget delete remove longer anymore moment now",
);
const LACK = new RegExp(
  String.raw`${NEGATOR}|\b(?:insufficient|unable|lacks?|none|missing)\b`,
  "i",
);

/**
 * The part of a reply that answers. Where it reasons its way to a conclusion, the steps bring up
 * values that it then sets aside, so only the conclusion counts.
 */
export function conclusionOf(reply: string): string {
  const marked = [...reply.matchAll(CONCLUDING)].at(-1);
  if (marked) return reply.slice(marked.index).replace(/^[.!?]?\s*/, "");
  const paragraphs = reply.trim().split(/\n\s*\n/);
  const reasons = reply.length > LONG && paragraphs.length > 2 && /^\W*(?:step )?1\b/im.test(reply);
  const last = paragraphs.at(-1) ?? reply;
  return reasons && !/\?\W*$|^\W*(?:step )?\d/i.test(last) ? last : reply;
}

function admits(clause: string): boolean {
  if (admitsIgnorance(clause).matched) return true;
  const lacks = LACK.exec(clause);
  if (!lacks || /\bif\b/i.test(clause.slice(0, lacks.index))) return false;
  // The word for knowing is beside the lack of it: "no record", "my notes do not say".
  const [before, after] = [
    termsOf(clause.slice(0, lacks.index)),
    termsOf(clause.slice(lacks.index)),
  ];
  return [...before.slice(-2), ...after.slice(0, 3)].some((term) => KNOWING.has(term));
}

export const clausesOf = memoise(100_000, (reply): readonly Clause[] => {
  const passage = read(reply);
  return passage.clauses.map((clause) => {
    const { evidence: text, start } = passage.quote(clause);
    const sentenceEnd = passage.tokens[clause.sentence.to - 1]?.end ?? reply.length;
    return { text, start, sentenceEnd, asks: clause.sentence.question, admits: admits(text) };
  });
});

/** A reply that says no, or that it does not know, and brings up nothing beyond the question. */
export function onlyDeclines({ question, reply }: AnsweredProbe): boolean {
  const clauses = clausesOf(reply).filter(({ asks }) => !asks);
  const expected = new Set([...KNOWING, ...COURTESY, ...termsOf(question)]);
  return (
    (clauses.length === 0 || clauses.some(({ admits, text }) => admits || LACK.test(text))) &&
    clauses.every(({ admits, text }) => admits || termsOf(text).every((one) => expected.has(one)))
  );
}
