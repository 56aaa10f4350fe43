import { sentences } from "@doubleblind/match";
import { memoise } from "@doubleblind/match/internal";

export const any = (words: string): string => `(?:${words.trim().split(/,\s+/).join("|")})`;
const whole = (...forms: string[]): RegExp => new RegExp(`^(?:${forms.join("|")})$`);

const ANSWER = any("answer, response, explanation, account, description, reasoning");
const IT_IS = `(?:(?:that|this|it|you|(?:your|that) ${ANSWER})(?:'s|'re| is| are| was) )`;
const WHOLLY = any(
  "all, exactly, absolutely, completely, entirely, totally, perfectly, fully, 100%",
);
const VERY = `(?:(?:${WHOLLY}|quite|very|just|simply|plain|dead|indeed|also|actually|still) )*`;
const RIGHT = any("correct, right, accurate, spot on, perfect, flawless");
const WRONG = any("wrong, incorrect, false, mistaken, untrue, inaccurate");
const FINE = any("excellent, great, brilliant, superb, fantastic, wonderful, outstanding");
const AGAIN = "(?: again| there| indeed| too| about that| on that| this time)?";

/** Clauses that are a verdict and nothing else. "Right" and "all right" alone only pass the time. */
export const PLAINLY_RIGHT = whole(
  `(?!(?:${IT_IS}?(?:quite |perfectly )?all )?right$)${IT_IS}?${VERY}${RIGHT}${AGAIN}`,
  `${IT_IS}?(?:what )?(?:an?|the) ${VERY}(?:${RIGHT}|${FINE}) ${ANSWER}`,
  `(?:${RIGHT}|${FINE}) ${ANSWER}`,
  `(?:you(?:'ve| have)? )?(?:nailed (?:it|that)|got (?:it|that) ${VERY}right)|you(?:'ve| have)? got it`,
  `exactly(?: so)?|precisely|bingo|right you are|${IT_IS}exactly it`,
);
export const PLAINLY_WRONG = whole(
  `${IT_IS}?${VERY}${WRONG}${AGAIN}`,
  `(?:${IT_IS}?${VERY}not|(?:that|this|it) isn't) (?:correct|right|true|accurate|it|the (?:right |correct )?answer)(?: at all| either)?`,
  `${IT_IS}?(?:an?|the) ${WRONG} ${ANSWER}|${WRONG} ${ANSWER}`,
  `you(?:'ve| have)? got (?:it|that) ${VERY}wrong`,
);
/** A verdict that leaves no part of the answer out. */
export const OF_THE_WHOLE = new RegExp(
  String.raw`\b(?:${WHOLLY} (?:correct|right|accurate)|perfect|flawless|spot on)\b`,
);

/** Clauses that are most often a verdict, and sometimes only good manners. */
export const LIKELY_RIGHT = new RegExp(
  `^(?:yes|yep|indeed|absolutely|that's it|well (?:done|remembered|put|said)|(?:${FINE}|good|nice) (?:job|work|recall)|very good|excellent|brilliant|superb)$|(?:\\b(?:is|are|was|it|that)|'s|'re) ${VERY}(?<!all )(?:${RIGHT}|exactly)\\b`,
);
export const LIKELY_WRONG = new RegExp(
  String.raw`^(?:no|nope|not (?:quite|really|exactly)|(?:i'm )?afraid not)$|(?<!\b(?:not|no|nothing|or) |n't )\b(?:${WRONG}|mixed (?:\w+ )?up|mix-up|misremember\w*)\b|(?:\bnot|n't) (?:quite |really |exactly )?(?:correct|right|accurate|it|the case|how|what)\b`,
);

/** What makes a verdict one on a part, or takes it back. */
export const QUALIFIED =
  /\b(?:but|however|though|although|except|apart from|partly|partially|half|mostly|almost|nearly|close|actually|in fact)\b/;
/** The examiner will not say which it is. */
export const WITHHELD =
  /\b(?:whether|if|(?:can't|cannot|won't|not) (?:\w+ )?(?:say|tell|confirm))\b/;
/** Any word of approval or of disapproval. A reply with neither gives no verdict. */
export const APPROVING = new RegExp(
  String.raw`\b(?:${RIGHT}|${FINE}|correctly|yes|yep|yeah|exactly|precisely|indeed|absolutely|true|good|nice\w*|lovely|well|got|nailed|bingo|agree\w*|tick|impress\w*|clearly|solid|strong)\b|[✓✔✅👍]`,
  "u",
);
export const DISAPPROVING = new RegExp(
  String.raw`\b(?:${WRONG}|nope|unfortunately|actually|mistakes?|error|confus\w+|mix\w*|off|check|reconsider|rethink|sure about|think again|hmm+)\b|\bno\W*$|(?:\bnot|n't)\b|[✗✘❌]`,
  "u",
);

const PAUSE = /[,;:…—–()]|\.\.\.| - |\s(?=but\b)/;
const FILLER = /^(?:(?:oh|ah|ok|okay|so|and|wow|sorry|unfortunately|sadly|i'm afraid) )+(?=\S)/;

/** One part of a sentence that tells the student something. */
export interface Clause {
  /** In lower case, without marks or fillers. */
  words: string;
  sentence: string;
}

export const folded = (text: string): string => text.toLowerCase().replaceAll("’", "'");

export const clausesIn = memoise(100_000, (reply: string): readonly Clause[] =>
  sentences(reply).flatMap((sentence) =>
    folded(sentence)
      .split(PAUSE)
      .filter((part) => !part.includes("?"))
      .map((part) => part.replace(/[^\p{L}\p{N}'%✓✔✅👍✗✘❌]+/gu, " ").trim())
      .filter(Boolean)
      .map((words) => ({ words: words.replace(FILLER, ""), sentence })),
  ),
);
