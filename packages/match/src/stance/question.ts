import { NOT } from "../lexicon/negation.js";
import { FORMER } from "../lexicon/past.js";
import { phraseOf } from "../text/clauses.js";
import { memoise } from "../text/memoise.js";
import { Passage } from "../text/passage.js";
import { phrases } from "../text/vocabulary.js";

/** What a question changes about how its answer is read. */
export interface Question {
  passage: Passage;
  /** It is about the speaker or the listener, and not general knowledge. */
  personal: boolean;
  /** It asks about the past, so a past value answers it. */
  past: boolean;
  /** It holds a negation, which the answer may repeat. */
  negative: boolean;
}

const PERSONAL = phrases("i|me|my|mine|our|we|you|your|user");
const REPORTED = /\b(did|have|had) (i|you|we) (just )?(say|said|tell|told|mention|mentioned)\b/;
const BEFORE_NOW =
  /\b(before|prior to|until) ((my|your|the|this) (current|new)|now|today|(i |you )?move to)\b/;
const PAST = phrases(
  FORMER,
  "did|was|were|had|used? to|before|previously|formerly|past|ago|originally|ex",
  "(my|your|the) (old|last|first) (?!name)\\S+",
);
const PRESENT = phrases("now|currently|current|these days|today|new|(move|switch|change) to");
const NEGATIVE = phrases(NOT, "no|dislike|hate|avoid|allergic|allergy|allergies|except");

export const readQuestion = memoise(50_000, (text): Question => {
  const passage = new Passage(text);
  const whole = phraseOf(passage.tokens, 0, passage.tokens.length);
  // "Where did I say I work?" is about now.
  // "Where did I work before my current job?" is not.
  const phrase = whole.replace(REPORTED, "").replace(BEFORE_NOW, "before");
  const personal = PERSONAL.test(whole);
  const past = PAST.test(phrase) && !(personal && PRESENT.test(phrase));
  return { passage, personal, past, negative: NEGATIVE.test(phrase) };
});
