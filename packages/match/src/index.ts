export { type RevealsAnswerOptions, revealsAnswer } from "./leak/reveals-answer.js";
export type { LocatedMatch, Match, NoMatch, NotStated, ValueMatch } from "./results.js";
export { type Specific, specifics } from "./specifics/specifics.js";
export { admitsIgnorance } from "./speech/admits-ignorance.js";
export { type IsClosingOptions, isClosing } from "./speech/is-closing.js";
export {
  /** @deprecated Internal to Doubleblind. */
  type Subject,
  /** @deprecated Internal to Doubleblind. */
  subjectOf,
} from "./speech/subject-of.js";
export { contentWords } from "./text/content-words.js";
export {
  /** @deprecated Internal to Doubleblind. */
  plainText,
} from "./text/plain-text.js";
export { sentences } from "./text/sentences.js";
export { mentionsValue } from "./value/mentions-value.js";
export { type StatesValueOptions, statesValue } from "./value/states-value.js";
