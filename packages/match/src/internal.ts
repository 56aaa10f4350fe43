export { hasNegation, NEGATOR, NOT } from "./lexicon/negation.js";
export { FORMER, FORMERLY, PAST_LABELS } from "./lexicon/past.js";
export { covers, RELATIONS, RELATIVES, SOMEONE } from "./lexicon/relations.js";
export { type Subject, subjectOf } from "./speech/subject-of.js";
export { memoise } from "./text/memoise.js";
export { read } from "./text/passage.js";
export { plainText } from "./text/plain-text.js";
export type { Token } from "./text/token.js";
export { phrases, synonymsWithPlurals, wordSet } from "./text/vocabulary.js";
