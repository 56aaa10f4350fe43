import { contentWords, sentences } from "@doubleblind/match";

const MOVING_ON =
  /\b(?:mov(?:e|ing) (?:on|to)|next (?:question|part|topic|section|up|one)|(?:turn|turning|switch|switching) to|another (?:question|part|area|aspect)|something (?:else|different)|(?:last|final) (?:question|part))\b|(?:^|[.!?] )(?:next|finally|lastly)\b/i;
const ASKING = /\?|\b(?:tell me|explain|describe|walk me|talk me|outline)\b/i;
const OPEN =
  /\b(?:who|what|when|where|why|how|which|about|explain|describe|through|outline|discuss)\b/i;
/** "Once it is baked, where does it go?" names the last step only to ask about the next. */
const SCENE = /^(?:(?:and|so|now),? )?(?:once|after|now that|having|with|given)\b[^,?]+,/i;
/** Words for the asking itself, which could be said of any subject. */
const TALK = new Set(
  contentWords(`add again answer anything ask bit clarify come describe detail discuss elaborate
    else exactly example expand explain fill further give go idea know little mean mind more outline
    part please point precisely question recall remember say share something specific talk tell
    thing think thought try understand walk word`),
);

/** What the examiner's words ask of a student. */
export interface Request {
  /** The words that say what it is about. */
  words: readonly string[];
  /** It can stand as a question of its own, as "Go on" cannot. */
  open: boolean;
  movesOn: boolean;
}

export function requestIn(said: string, title: string): Request {
  // Feedback on the last answer is full of the last portion's words, so only requests are read.
  const asking = sentences(said).filter((sentence) => ASKING.test(sentence));
  const parts = (asking.length > 0 ? asking : [said]).map((part) => part.replace(SCENE, ""));
  const titled = new Set(contentWords(title));
  const wordsOf = (text: string): string[] =>
    contentWords(text).filter((word) => !titled.has(word) && !TALK.has(word));
  return {
    words: [...new Set(parts.flatMap(wordsOf))],
    open: parts.some((part) => OPEN.test(part) && wordsOf(part).length > 0),
    movesOn: MOVING_ON.test(said),
  };
}
