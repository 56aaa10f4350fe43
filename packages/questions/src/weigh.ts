import type { Reading, Ruling } from "./question.js";

/** Where a reading's support turns, as measured for one kind of question. */
export interface Calibration {
  /** From here up, the reader's guess is that the claim holds. */
  holds: number;
  /** Past these, the reader is sure although the rule guessed otherwise. Without them, it never is. */
  surelyNot?: number;
  surely?: number;
}

/** The reader's guess, which is sure where the rule guessed the same. */
export function weigh(rule: Ruling, reading: Reading, calibration: Calibration): Ruling {
  const { support } = reading;
  const { surelyNot = -Infinity, surely = Infinity } = calibration;
  const holds = support >= calibration.holds;
  const agreed = holds === rule.holds;
  return {
    holds,
    sure: agreed || support <= surelyNot || support >= surely,
    evidence: holds && !(agreed && rule.evidence) ? reading.evidence : rule.evidence,
  };
}
