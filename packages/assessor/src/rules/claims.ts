import { admitsIgnorance, sentences } from "@doubleblind/match";
import { hasNegation } from "@doubleblind/match/internal";
import type { EvaluatorView } from "../roles.js";
import { isInstruction, isRequest } from "./intent.js";
import { readStatement, type Statement, stemsOf } from "./terms.js";

/** What the student has claimed, and which words were not theirs to begin with. */
export interface Claims {
  /** The claims of this message. */
  latest: readonly Statement[];
  /** Those of earlier messages on the same portion. */
  earlier: readonly Statement[];
  /** The stems that the interviewer used before the student did. */
  heard: ReadonlySet<string>;
}

const TAG = /,? (right|correct|isn't it|i think|yes|no)\?$/i;
const TURN = /;|,? \b(?:but|though|although)\b/i;
/** In "I would say that it dries", the claim is what follows. */
const PREAMBLE =
  /^.{0,20}?\bI\b.{0,30}?\b(?:say|mention|add|note|point out|remember|recall)\b.{0,30}?\bthat /;
/** Far beyond a spoken answer. It bounds the work that one message can cause. */
const MOST_SENTENCES = 200;
const LONGEST_SENTENCE = 1000;

const withoutPreamble = (sentence: string): string =>
  sentence.replace(PREAMBLE, (preamble) => (hasNegation(preamble) ? preamble : ""));

function claimsIn(message: string): Statement[] {
  return sentences(message)
    .slice(0, MOST_SENTENCES)
    .map((sentence) => sentence.slice(0, LONGEST_SENTENCE).replace(TAG, "."))
    .filter((sentence) => !/\?\W{0,3}$/.test(sentence))
    .filter((sentence) => !isInstruction(sentence) && !isRequest(sentence))
    .flatMap((sentence) =>
      // "I forget how long, but it hangs in a shed" still claims something.
      admitsIgnorance(sentence).matched
        ? sentence.split(TURN).filter((part) => !admitsIgnorance(part).matched)
        : [sentence],
    )
    .map((sentence) => readStatement(withoutPreamble(sentence)))
    .filter(({ terms }) => terms.length > 0);
}

export function claimsOf({ opening, history, message, portion }: EvaluatorView): Claims {
  const heard = stemsOf(opening);
  const own = new Set<string>();
  const earlier: Statement[] = [];
  for (const turn of history) {
    const claims = claimsIn(turn.message);
    if (turn.portion === portion.id) earlier.push(...claims);
    for (const { stems } of claims) for (const stem of stems) own.add(stem);
    for (const stem of stemsOf(turn.reply)) if (!own.has(stem)) heard.add(stem);
  }
  return { latest: claimsIn(message), earlier, heard };
}
