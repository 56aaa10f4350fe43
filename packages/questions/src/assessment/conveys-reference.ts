import type { Criterion, Topic } from "@doubleblind/core";
import { contentWords, statesValue } from "@doubleblind/match";
import type { RuledQuestion } from "../question.js";
import { secretWords } from "./text/topic.js";

/** What a student said, and the criterion that it may meet. */
export interface Answered {
  topic: Topic;
  criterion: Criterion;
  /** The criterion's markers, and any further right answers. */
  answers: readonly string[];
  said: readonly string[];
  /** The student may have found words of its own, so words that are absent prove nothing. */
  mayParaphrase?: boolean;
}

/** How far some words bear out a criterion. */
type Support = "firm" | "doubtful" | "none";

/** Shares of the reference's secret words. */
const FIRM_SHARE = 0.5;
const DOUBTFUL_SHARE = 1 / 3;

function supportIn({ topic, criterion, answers }: Answered, text: string): Support {
  const stated = statesValue(text, answers);
  if (stated.matched && stated.certain) return "firm";
  const hidden = secretWords(topic, criterion);
  // The answer to "Is it A or B?" has no words of its own.
  const secrets = hidden.length > 0 ? hidden : contentWords(criterion.reference);
  const said = new Set(contentWords(text));
  const shared = secrets.filter((word) => said.has(word)).length;
  const share = shared / Math.max(1, secrets.length);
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
      : share >= DOUBTFUL_SHARE && shared >= Math.min(2, secrets.length);
  return mentioned || overlaps ? "doubtful" : "none";
}

/** Whether a student's words convey a reference answer. */
export function conveysReference(answered: Answered): RuledQuestion {
  const { criterion, said, mayParaphrase } = answered;
  const firm = said.findLast((text) => supportIn(answered, text) === "firm");
  const holds = firm !== undefined || said.some((text) => supportIn(answered, text) !== "none");
  const [text, context] = [said.join("\n"), `Reference answer: ${criterion.reference}`];
  return {
    rule: { holds, sure: holds ? firm !== undefined : !mayParaphrase },
    wording: () => ({
      text,
      context,
      claim: "The student states the reference answer's key fact.",
    }),
    released: () => ({
      question: "Does the student state the substance of the reference answer?",
      text,
      context,
    }),
  };
}
