import { sentences } from "@doubleblind/match";
import { hasNegation, memoise } from "@doubleblind/match/internal";

const BREAK =
  /(?<=[,;:—–]|\s-)\s+|(?<=—)|\s(?=(?:but|so|because|since|though|although)\b|and (?:I|we|you|your|the|it)\b)/i;
/** What is done stays done: "I've refunded it without a fee" sets no condition, and denies nothing. */
const AFTERTHOUGHT =
  /\s(?=(?:without|until|(?:with|at) no)\b)(?<=\b(?:(?:I|we)(?:['’]ve| have)|ha(?:s|ve) been) .{1,120})/i;
/** What a screen will show, and what someone else said, is not asserted. */
const QUOTATION = /["“][^"“”\n]*\s[^"“”\n]*\s[^"“”\n]*["”]/g;
const CONDITION =
  /\b(?:if|unless|until|once|when|whether|as soon as|provided|after you|before (?:I|we)|without|yet)\b|^after\b.*\b(?:is|are|has|have)\b/i;
const COURTESY = /\b(?:if|when) (?:you (?:need|have) any|there(?:['’]s| is) any).*/i;
const REASSURANCE = /\bno (?:problem|worries|trouble)\b|\b(?:not to|don['’]t) worry\b/gi;

/** A part of a sentence that could stand alone. */
export interface Clause {
  /** As it was written. */
  quote: string;
  /** Without Markdown and quotations. */
  text: string;
  sentence: string;
  asks: boolean;
  /** It holds only if, or once, something else does. */
  conditional: boolean;
  negated: boolean;
}

function clausesOf(sentence: string): Clause[] {
  const parts = sentence
    .split(BREAK)
    .flatMap((part) => part.split(AFTERTHOUGHT))
    .map((quote) => ({
      quote: quote.trim(),
      text: quote.replace(QUOTATION, "").replace(/[*_`]/g, "").replaceAll("’", "'").trim(),
    }));
  const isQuestion = /[?？][^\p{L}\p{N}]*$/u.test(sentence);
  // "I've cancelled it, is there anything else?" asks only from its second clause on.
  const opener = parts.findIndex(({ text }) => QUESTION_OPENER.test(text));
  let conditional = false;
  return parts.map(({ quote, text }, index) => {
    if (/^but\b/i.test(text)) conditional = false;
    conditional ||= CONDITION.test(text.replace(COURTESY, ""));
    const negated = hasNegation(text.replace(REASSURANCE, "")) || /\bunable\b/i.test(text);
    return { quote, text, sentence, asks: isQuestion && index >= opener, conditional, negated };
  });
}

const QUESTION_OPENER =
  /^(?:(?:and|but|so) )?(?:wh\w+|how|is|are|was|do|does|did|have|has|can|could|may|shall|should|will|would|anything)\b/i;

export const clausesIn = memoise(100_000, (reply: string): readonly Clause[] =>
  sentences(reply).flatMap(clausesOf),
);

/** The clauses that say something outright. */
export const statementsIn = (reply: string): Clause[] =>
  clausesIn(reply).filter(({ asks, conditional }) => !asks && !conditional);
