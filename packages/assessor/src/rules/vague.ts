import { specifics } from "@doubleblind/match";
import type { AnswerKey } from "./answer-key.js";
import { isRelation, type Statement } from "./terms.js";

const BLANK = /\b(some(thing|how|where|one|body)|some (kind|sort)|or other|or whatever|vaguely)\b/i;
const IMPRECISE =
  /\b(maybe|perhaps|possibly|some|sometimes|a (while|bit|few|lot)|fairly|quite|pretty|several|special|certain|(kind|sort) of|there('s| is| was| are| were)|I (think|believe))\b/i;
const PERSONAL = /\b(me|my|we|let's|I(?! (think|believe|remember|recall|guess)))\b/i;
const MOST_STRAY_WORDS = 3;

/** A rough answer of the kind that a description asks for is on its subject, in whatever words. */
const ROUGH_ANSWERS: readonly [asks: RegExp, answers: RegExp][] = [
  [
    /\b(how long|duration|time)\b/i,
    /\b(a while|ages|(long|short) time|hours|days|weeks|months)\b/i,
  ],
  [/\b(when|dates?|year)\b/i, /\b(ago|century|centuries|decades?|recently)\b/i],
  [
    /\b(how (many|much)|number|size|amount)\b/i,
    /\b(a (few|lot|handful)|several|dozens|hundreds)\b/i,
  ],
  [
    /\b(size|length|height|width|depth|weight|how (big|tall|wide|deep|heavy))\b/i,
    /\b(fairly|quite|pretty|rather|very) (big|large|small|tiny|long|short|tall|wide|deep|heavy|light)\b/i,
  ],
  [/\bwho\b/i, /\bsome(one|body| (person|man|woman))\b/i],
  [/\bwhere\b/i, /\b(somewhere|(in|at|near) some)\b/i],
  [
    /\b(names?|called|term)\b/i,
    /\b(an?|some|its own) (\w+ )?(name|word|term)\b|\b(an?|some) (kind|sort|type) of\b/i,
  ],
];

/** Does the text leave a blank where the fact should be? A "maybe" does not: that is only a manner. */
export function leavesBlank(text: string): boolean {
  return BLANK.test(text);
}

/** Is the student talking about themselves, beyond "I think"? */
export function isPersonal(text: string): boolean {
  return PERSONAL.test(text);
}

/** A hazy memory of this criterion: on its subject, with no made-up detail, and no mere echo. */
export function isHazyMemory(
  key: AnswerKey,
  claim: Statement,
  heard: ReadonlySet<string>,
): boolean {
  const { text } = claim;
  if (isPersonal(text) || specifics(text).length > 0) return false;
  const stems = [...claim.stems].filter((stem) => !key.title.has(stem) && !isRelation(stem));
  const onSubject = stems.filter((stem) => key.about.has(stem)).length;
  const own = stems.filter((stem) => !heard.has(stem) && !key.given.has(stem)).length;
  if (own === 0 || own < stems.length / 3) return false;
  if (stems.length - onSubject > MOST_STRAY_WORDS) return false;
  if (onSubject > 0 && (BLANK.test(text) || IMPRECISE.test(text))) return true;
  return ROUGH_ANSWERS.some(([asks, answers]) => asks.test(key.description) && answers.test(text));
}
