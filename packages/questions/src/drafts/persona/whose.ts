import { covers, RELATIONS } from "@doubleblind/match/internal";
import { wordsOf } from "../surroundings.js";
import { isName, type Mention, type OwnFact } from "./own-fact.js";

const RELATION = `(${[...RELATIONS.keys()].join("|")})`;
const NAMING = "(?: (?:s|is|was|name|named|called))*";
const WHOSE = "(?:my|our|the|an?|\\S+ s) (?:\\S+ )?";

/** "My cat is called", and "is my cat". */
const NAMED_BEFORE = new RegExp(`\\b(?:${RELATION} s |${WHOSE})${RELATION}${NAMING}$`);
const NAMED_AFTER = new RegExp(
  `^(?:(?:is|s) (?:my|our|the|an?)|the) (?:\\S+ )?${RELATION}(?! s)\\b`,
);

/** "My sister works as a", with nobody else between. */
const SAID_OF_ANOTHER = new RegExp(
  `\\b(?:${WHOSE}${RELATION}(?: \\S+)??|she|he)(?: who)? (?:s|is|has|\\w+[^s ]s)(?: (?!(?:i|me|my|we|us|our|and)\\b)\\S+){0,4}$`,
);
const SAID_OF_SELF =
  /\bi (?:\S+ ){0,2}?(?:am|be|become|became|work|worked|working|live|lived|living|grew|born|turned)(?: (?:as|at|for|in|an?|from|up|down|out|over|also|now|actually|retired))*$/;

function isOwner(word: string, owner: string): boolean {
  const one = RELATIONS.get(word) ?? word;
  return wordsOf(owner)
    .split(" ")
    .map((part) => RELATIONS.get(part) ?? part)
    .some((other) => one === other || covers(one, other) || covers(other, one));
}

/** An owner that the lexicon lacks, such as a "corgi", may go by any word. */
const isListed = (owner: string): boolean =>
  wordsOf(owner)
    .split(" ")
    .some((word) => RELATIONS.has(word));

/** Whether a mention gives the value to the writer, when it is somebody else's. */
export const isTakenBySelf = ({ lead }: Mention, { owner }: OwnFact): boolean =>
  owner !== undefined && SAID_OF_SELF.test(lead);

/** Whether a mention gives the value to somebody other than the fact's owner. */
export function isGivenToAnother({ lead, before, after }: Mention, fact: OwnFact): boolean {
  const { owner = "" } = fact;
  if (owner && !isListed(owner)) return false;
  const found = isName(fact)
    ? (NAMED_AFTER.exec(after) ?? NAMED_BEFORE.exec(before))
    : SAID_OF_ANOTHER.exec(lead);
  if (!found) return false;
  const holder = found.slice(1).find(Boolean);
  return holder ? !isOwner(holder, owner) : !owner;
}
