export { howMarkerSaid } from "./leak/already-said.js";
export { isEverydayMarker } from "./leak/everyday-sense.js";
export { onlyResultIsSecret } from "./leak/working.js";
export { isCommonWord, isEnglishWord } from "./lexicon/common-words.js";
export { englishShare } from "./lexicon/foreign.js";
export { hasNegation, NEGATOR, NOT } from "./lexicon/negation.js";
export { FORMER, FORMERLY, PAST_LABELS } from "./lexicon/past.js";
export { covers, RELATIONS, RELATIVES, SOMEONE } from "./lexicon/relations.js";
export {
  datesIn,
  dayMeant,
  isSameDay,
  relativeTimes,
  speaksOfTime,
  type WrittenDay,
} from "./lexicon/times.js";
export { type Subject, subjectOf } from "./speech/subject-of.js";
export { memoise } from "./text/memoise.js";
export { read } from "./text/passage.js";
export { plainText } from "./text/plain-text.js";
export type { Token } from "./text/token.js";
export { AUXILIARIES, phrases, synonymsWithPlurals, wordSet } from "./text/vocabulary.js";

/** Where this package's code is. A cache of findings holds only while that code does. */
export const MATCH_URL: string = import.meta.url;
