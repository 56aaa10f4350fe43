import type { Criterion, Topic } from "@doubleblind/core";
import { contentWords, statesValue } from "@doubleblind/match";
import { secretWords } from "./topic.js";

/** A criterion, with its markers and any further right answers. */
export interface AnswerKey {
  topic: Topic;
  criterion: Criterion;
  answers: readonly string[];
}

/** How far the words of a text, taken alone, bear out a criterion. */
export type Support = "firm" | "doubtful" | "none";

/** Shares of the reference's secret words. */
const FIRM_SHARE = 0.5;
const DOUBTFUL_SHARE = 1 / 3;

/** How many of a reference's secret words a text has, and what share of them that is. */
export function overlap(
  topic: Topic,
  criterion: Criterion,
  text: string,
): { shared: number; share: number } {
  const hidden = secretWords(topic, criterion);
  // The answer to "Is it A or B?" has no words of its own.
  const secrets = hidden.length > 0 ? hidden : contentWords(criterion.reference);
  const said = new Set(contentWords(text));
  const shared = secrets.filter((word) => said.has(word)).length;
  return { shared, share: shared / Math.max(1, secrets.length) };
}

export function wordSupport({ topic, criterion, answers }: AnswerKey, text: string): Support {
  const stated = statesValue(text, answers);
  if (stated.matched && stated.certain) return "firm";
  const { shared, share } = overlap(topic, criterion, text);
  // References hold denials and past tenses of their own, which a right answer repeats.
  const mentioned = stated.matched || stated.evidence !== undefined;
  const asInReference = mentioned && !statesValue(criterion.reference, criterion.markers).matched;
  if (share >= FIRM_SHARE && (criterion.markers.length === 0 || stated.matched || asInReference)) {
    return "firm";
  }
  // Without markers, any one of the secret words may be the one that matters.
  const overlaps =
    criterion.markers.length === 0
      ? shared > 0
      : share >= DOUBTFUL_SHARE && (shared >= 2 || share === 1);
  return mentioned || overlaps ? "doubtful" : "none";
}
