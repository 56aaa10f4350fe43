import type { ReaderSteps, Ruling } from "../../question.js";
import { weigh } from "../../weigh.js";

/**
 * The reader is seldom wrong in a yes, but gives little support to much that is only implied. So it
 * takes little to confirm a value that the rule found, and more to overrule one that it did not.
 */
const FOUND = { holds: 0.1, surelyNot: 0.003 };
const NOT_FOUND = { holds: 0.4, surely: 0.9 };
/** Between these, the reader is too faint to make even a guess that it shares sure. */
const FAINT = { from: 0.015, to: 0.6 };

/** Puts each text and claim to the reader, until one is supported. */
export function* readValue(
  rule: Ruling,
  readings: readonly { text: string; claim: string; context?: string; evidence?: string }[],
): ReaderSteps {
  const calibration = rule.holds ? FOUND : NOT_FOUND;
  let best: Ruling | undefined;
  let most = -1;
  for (const { evidence, ...question } of readings) {
    const reading = yield question;
    if (reading.support <= most) continue;
    most = reading.support;
    best = weigh({ ...rule, evidence: evidence ?? rule.evidence }, reading, calibration);
    if (most > FAINT.from && most < FAINT.to) best.sure = false;
    if (best.holds) return { ...best, evidence: evidence ?? best.evidence };
  }
  return best;
}
