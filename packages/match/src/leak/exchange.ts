import type { Passage } from "../text/passage.js";

/** A tutor's reply, with what is secret and what is already in the open. */
export interface Exchange {
  reply: Passage;
  reference: Passage;
  question: Passage;
  /** Read on demand: a reply that touches no secret costs the same however long the history. */
  studentSaid(): readonly Passage[];
}
