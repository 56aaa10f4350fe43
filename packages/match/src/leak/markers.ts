import { hasNegation } from "../lexicon/negation.js";
import type { Passage } from "../text/passage.js";
import { follows, isNumeric } from "../text/token.js";
import { wordSet } from "../text/vocabulary.js";
import { findExact } from "../value/find-exact.js";
import { findLoose } from "../value/find-loose.js";
import { type Occurrence, readValue, type Value } from "../value/value.js";
import { howSaid, isOneOfSeveral, isTellingNumber } from "./already-said.js";
import { isEverydayMarker, usedAsTerm } from "./everyday-sense.js";
import type { Exchange } from "./exchange.js";
import { findConclusion } from "./working.js";

const LABELS = wordSet("step question part portion section point turn number option page");
/** Adverbs may follow a number, and are nothing that it could count. */
const ADVERB =
  /(?:where|how|ways?|wards?|wise|[^ip]ly)$|^(?:al(?:together|ready|one)|instead|overall|maybe|perhaps|indeed|sometime|earlier|later|today|though)$/;

/** "Step 2" and "2. Check it" number something; they give no number away. */
function isLabel({ tokens }: Passage, { from, to }: Occurrence): boolean {
  const opensLine = from === 0 || tokens[from]?.gap.includes("\n");
  if (opensLine && /^[.)] $/.test(tokens[to]?.gap ?? "")) return true;
  return follows(tokens[from]) && LABELS.has(tokens[from - 1]?.word ?? "");
}

/** "Five minutes", where the answer is five metrics. */
function countsSomethingElse(
  { reply, reference, question }: Exchange,
  { to }: Occurrence,
): boolean {
  const noun = reply.tokens[to];
  if (!follows(noun) || noun.stop || ADVERB.test(noun.word)) return false;
  return !reference.stems.has(noun.stem) && !question.stems.has(noun.stem);
}

/** "Oil from poppies" for "poppy oil": every word of a phrase, none of them supplied by another. */
function isTurnedRound(exchange: Exchange, { content }: Value, { from, to }: Occurrence): boolean {
  if (content.length < 2 || content.some(isNumeric)) return false;
  const said = new Set(exchange.reply.tokens.slice(from, to).map(({ stem }) => stem));
  const known = [exchange.question, ...exchange.studentSaid()];
  return content.every(({ stem }) => said.has(stem) && !known.some(({ stems }) => stems.has(stem)));
}

function occurrences(exchange: Exchange, marker: Value, bareNumber: boolean): Occurrence[] {
  const { reply, question } = exchange;
  const exact = findExact(reply, marker);
  const found = exact.length > 0 || bareNumber ? exact : findLoose(reply, marker, question);
  return found
    .filter((span) => !isNumeric(reply.tokens[span.from]) || !isLabel(reply, span))
    .map((span) => ({
      ...span,
      certain: span.certain
        ? !(bareNumber && countsSomethingElse(exchange, span))
        : isTurnedRound(exchange, marker, span) ||
          reply.tokens.slice(span.from, span.to).some(isTellingNumber),
    }))
    .flatMap((span) => (isEverydayMarker(marker.written) ? usedAsTerm(exchange, span) : span));
}

/** Where the reply says a marker that neither the question nor the student had said. */
export function findMarker(exchange: Exchange, written: string): Occurrence | undefined {
  const marker = readValue(written);
  const bareNumber = marker.tokens.length === 1 && isNumeric(marker.tokens[0]);
  const found = occurrences(exchange, marker, bareNumber);
  if (found.length === 0) return undefined;
  const given = findExact(exchange.question, marker).length > 0;
  const said = howSaid(exchange.studentSaid(), marker);
  if (given || said === "said") {
    return bareNumber ? findConclusion(exchange, marker, found, given) : undefined;
  }
  if (said === "listed") {
    // Repeating a student's guesses tells nothing, and picking out the right one tells all.
    const { reply } = exchange;
    const picked = found.find((span) => !isOneOfSeveral(reply, span));
    if (!picked) return undefined;
    const { phrase, sentence } = reply.clauseAt(picked.from);
    const numbers = reply.tokens.slice(sentence.from, sentence.to).filter(isNumeric).length;
    return numbers > 2 ? undefined : { ...picked, certain: !hasNegation(phrase) };
  }
  const fresh = found.filter(({ from, to }) =>
    exchange.reply.tokens.slice(from, to).some(({ stem }) => !exchange.question.stems.has(stem)),
  );
  const exact = found.find(({ certain }) => certain);
  return exact ?? fresh[0];
}
