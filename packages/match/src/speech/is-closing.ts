import type { Match, NoMatch } from "../results.js";
import type { Clause } from "../text/clauses.js";
import { type Passage, read } from "../text/passage.js";
import type { Span } from "../text/token.js";
import {
  AGREEING,
  ALONE,
  DECLINING,
  FAREWELL,
  FINISHED,
  IS_THAT_ALL,
  OFFER_OF_MORE,
  REQUEST,
  THANKS,
  THAT_IS_IT,
  WINDING_DOWN,
} from "./closing-phrases.js";
import { findPhrase } from "./find-phrase.js";

/** The options of `isClosing`. */
export interface IsClosingOptions {
  /** What the other side said last. After "Anything else?", a plain "No, thanks" closes. */
  previous?: string | undefined;
}

const SHORT_REPLY = 25;

function findLast(clauses: readonly Clause[], pattern: RegExp): Span | undefined {
  const clause = clauses.findLast(({ phrase }) => pattern.test(phrase));
  return clause && findPhrase(clause, pattern);
}

function declinesMore(passage: Passage, previous: string): Span | undefined {
  if (passage.tokens.length > SHORT_REPLY) return undefined;
  const offer = read(previous)
    .sentences.slice(-2)
    .flatMap(({ clauses }) => clauses);
  const opening = passage.clauses.slice(0, 2);
  if (findLast(offer, OFFER_OF_MORE)) return findLast(opening, DECLINING);
  return findLast(offer, IS_THAT_ALL) && findLast(opening, AGREEING);
}

/** "Goodbye Leeds, hello Bristol" is news. */
function isTurningPoint({ tokens }: Passage, { to }: Span): boolean {
  return tokens.slice(to + 1, to + 5).some(({ word }) => word === "hello");
}

function findClosing(passage: Passage, previous: string): Span | undefined {
  const { clauses } = passage;
  const farewell = findLast(clauses, FAREWELL);
  if (farewell) return isTurningPoint(passage, farewell) ? undefined : farewell;
  if (clauses.length === 1 && findLast(clauses, ALONE)) return clauses[0];
  const sign =
    findLast(clauses, WINDING_DOWN) ??
    findLast(clauses, FINISHED) ??
    (findLast(clauses, THANKS) && findLast(clauses, THAT_IS_IT)) ??
    declinesMore(passage, previous);
  if (!sign) return undefined;
  const goesOn = clauses.some(
    ({ from, to, sentence, phrase }) =>
      to > sign.from && (sentence.question || (from >= sign.to && REQUEST.test(phrase))),
  );
  return goesOn ? undefined : sign;
}

/** Does the message end the conversation? Thanks alone do not, nor does a goodbye told of. */
export function isClosing(message: string, options: IsClosingOptions = {}): Match | NoMatch {
  const passage = read(message);
  const span = findClosing(passage, options.previous ?? "");
  return span ? { matched: true, evidence: passage.quote(span).evidence } : { matched: false };
}
