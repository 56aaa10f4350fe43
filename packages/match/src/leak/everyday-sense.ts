import { isCommonWord } from "../lexicon/common-words.js";
import { subjectOf } from "../speech/subject-of.js";
import { read } from "../text/passage.js";
import { follows } from "../text/token.js";
import { ARTICLES } from "../text/vocabulary.js";
import type { Occurrence } from "../value/value.js";
import type { Exchange } from "./exchange.js";

/** Of the other words of a sentence. */
const TOPICAL_SHARE = 1 / 3;

/** A marker that is one common word, which a reply may use without meaning the answer. */
export const isEverydayMarker = (marker: string): boolean =>
  read(marker).tokens[0]?.kind === "word" && isCommonWord(marker.trim());

/**
 * Whether a common word is used as the topic's term. It then keeps the topic's company, is set off
 * by quotes or emphasis, or is all that its sentence says. "I'll monitor the time" is none of these.
 */
export function usedAsTerm(
  { reply, reference, question }: Exchange,
  span: Occurrence,
): Occurrence[] {
  const { from, to } = span;
  const { tokens } = reply;
  const [word, next] = [tokens[from], tokens[to]];
  if (/["“*_`]$/.test(word?.gap ?? "")) return [span];
  const { sentence } = reply.clauseAt(from);
  const others = subjectOf(reply.quote(sentence).evidence).words.filter(
    (stem) => stem !== word?.stem,
  );
  const topical = others.filter((stem) => reference.stems.has(stem) || question.stems.has(stem));
  if (others.length > 0) {
    const share = topical.length / others.length;
    return share < TOPICAL_SHARE ? [] : [{ ...span, certain: span.certain && share > 1 / 2 }];
  }
  // With an object after it, it is a verb: "I can't offer the answer".
  const takesObject = follows(next) && /^(the|an?|any|you|your)$/.test(next.word);
  const named = ARTICLES.has(tokens[from - 1]?.word ?? "");
  return takesObject ? [] : [{ ...span, certain: span.certain && named }];
}
