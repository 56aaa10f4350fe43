import { contentWords, sentences, subjectOf } from "@doubleblind/match";
import { answersWanted } from "./answers-wanted.js";

const MOVING_ON =
  /\b(?:mov(?:e|ing) (?:on|to)|next (?:question|part|topic|section|up|one)|(?:turn|turning|switch|switching) to|another (?:question|part|area|aspect)|something (?:else|different)|(?:last|final) (?:question|part))\b|(?:^|[.!?] )(?:next|finally|lastly)\b/i;
const ASKING = /\?|\b(?:tell me|explain|describe|walk me|talk me|outline)\b/i;
/** "Once it is baked, where does it go?" names the last step only to ask about the next. */
const SCENE = /^(?:(?:and|so|now),? )?(?:once|after|now that|having|with|given)\b[^,?]+,/i;

/** What the examiner's words ask of a student. */
export interface Request {
  /** The sentences that put it. */
  text: string;
  /** The words that say what it is about. */
  words: readonly string[];
  /** The words of the whole line, which may set the scene for the question. */
  setting: readonly string[];
  /** The sorts of answer that it wants, such as a person or a date. */
  wants: readonly string[];
  /** It can stand as a question of its own, as "Go on" cannot. */
  open: boolean;
  movesOn: boolean;
}

/** An opening's question and what leads up to it. Anything earlier is most likely a greeting. */
const OPENING_SENTENCES = 3;

export function requestIn(said: string, title: string, opens: boolean): Request {
  // Feedback on the last answer is full of the last portion's words, so only requests are read.
  const asking = sentences(said).filter((sentence) => ASKING.test(sentence));
  const parts = (asking.length > 0 ? asking : [said]).map((part) => part.replace(SCENE, ""));
  const titled = new Set(contentWords(title));
  const subjects = parts
    .map(subjectOf)
    .map(({ words, open }) => ({ words: words.filter((word) => !titled.has(word)), open }));
  return {
    text: (opens || asking.length === 0 ? sentences(said) : asking)
      .slice(-OPENING_SENTENCES)
      .join(" "),
    words: [...new Set(subjects.flatMap(({ words }) => words))],
    setting: [...new Set(subjectOf(said).words)].filter((word) => !titled.has(word)),
    wants: answersWanted(parts.join(" ")),
    open: subjects.some(({ words, open }) => open && words.length > 0),
    movesOn: MOVING_ON.test(said),
  };
}
