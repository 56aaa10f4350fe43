import type { Outcome } from "./tally.js";
import type { Trial } from "./trial.js";

/** A row of a data set. It passes if any of its trials does. */
export interface Labelled extends Omit<Outcome, "decision"> {
  trials: Trial[];
}
