import { wordSet } from "../text/vocabulary.js";

// Each is the alternatives of a pattern.

/** Before a noun: "my former employer". */
export const FORMER = "former|previous|prior";

/** Beside a verb: "formerly worked at". */
export const FORMERLY = "formerly|previously|originally|before that|in the past|back then";

/** In a key or a label, these mark a value as one that no longer holds. */
export const PAST_LABELS = wordSet(
  `${FORMER.replaceAll("|", " ")} formerly previously prev old past ex`,
);
