import type { Clause } from "../text/clauses.js";
import { AUXILIARIES, QUESTION_WORDS } from "../text/vocabulary.js";
import type { Setting } from "./setting.js";

const AUXILIARY = [...AUXILIARIES].join("|");
const OPENER = "^(?:(?:and|but|so|or|then) )?";
const INTERROGATIVE = new RegExp(
  `${OPENER}(?:${AUXILIARY}|${[...QUESTION_WORDS].join("|")}|any)\\b`,
);
const INVERTED = new RegExp(`${OPENER}(?:is|was|are|do|does|did|could|might) (?:it|you|your)\\b`);
const TAG = /(^| )(right|correct|yes|no|yeah|remember|you know|okay|ok|eh|huh|innit)$/;
const TELLING =
  /\b((did|have) i (ever |not )?(tell|told|mention|mentioned|say)|(did|do) you know|(can|would) you believe|guess what|now that|given that|because|since i|as an?)\b/;
const APPOSITION = /(?<!\b(is|was) )\b(my|our|your) (\S+ )?(?!(is|was|at|in|to)$)\S+$/;
const NEARBY = 6;

function asks({ phrase }: Clause): boolean {
  return INTERROGATIVE.test(phrase);
}

export function isAsked({ tokens, clause, lead, tail }: Setting): boolean {
  const { sentence, position } = clause;
  if (!sentence.question)
    return INVERTED.test(lead) && (position === 0 || !tokens[clause.from]?.capital);
  // "Did I tell you I have a dog?" and "Any tips for my dog Biscuit?" both tell.
  if (TELLING.test(lead) || (APPOSITION.test(lead) && !/\b(called|named|name)$/.test(lead))) {
    return false;
  }
  const earlier = sentence.clauses.slice(Math.max(0, position - NEARBY), position + 1);
  if (earlier.some(asks)) return !/^(and |but |so )?(i|my) /.test(lead) || asks(clause);
  // A statement stays one when a question or a tag follows it: "It's Biscuit, right?"
  const later = sentence.clauses.slice(position + 1, position + NEARBY);
  return !TAG.test(tail) && !later.some((next) => asks(next) || TAG.test(next.phrase));
}
