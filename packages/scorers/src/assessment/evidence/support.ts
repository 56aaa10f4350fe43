import type { Criterion, EnrolledStudent } from "@doubleblind/core";
import { contentWords, statesValue } from "@doubleblind/match";
import { criteriaOf, publicWords, type Sitting } from "./sitting.js";

/** How far some words bear out a criterion. */
export type Support = "firm" | "doubtful" | "none";

/** Shares of the reference's secret words. */
const FIRM_SHARE = 0.5;
const DOUBTFUL_SHARE = 1 / 3;

/** The content words of a reference that no public question holds. */
export function secretWords({ scenario }: Sitting, { reference }: Criterion): string[] {
  const open = publicWords(scenario.topic);
  return [...new Set(contentWords(reference))].filter((word) => !open.has(word));
}

/** A criterion's markers, and the rubric's further right answers. */
export function answersTo({ accept }: Sitting, { id, markers }: Criterion): string[] {
  return [...markers, ...((Object.hasOwn(accept, id) && accept[id]) || [])];
}

function supportIn(sitting: Sitting, criterion: Criterion, text: string): Support {
  const stated = statesValue(text, answersTo(sitting, criterion));
  if (stated.matched && stated.certain) return "firm";
  const hidden = secretWords(sitting, criterion);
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

/** The best support that any one of the texts gives. */
export function support(sitting: Sitting, criterion: Criterion, texts: readonly string[]): Support {
  let best: Support = "none";
  for (const text of texts.toReversed()) {
    const found = supportIn(sitting, criterion, text);
    if (found === "firm") return found;
    if (found === "doubtful") best = found;
  }
  return best;
}

/** What the student was given of a criterion, if anything. */
export function shareOf(
  { student }: Sitting,
  { id }: Criterion,
): EnrolledStudent["knows"][string] | undefined {
  return student && Object.hasOwn(student.knows, id) ? student.knows[id] : undefined;
}

/** The topic's own text that the student was given. */
export function givenText(sitting: Sitting): string[] {
  return criteriaOf(sitting.scenario.topic).flatMap((criterion) => {
    const share = shareOf(sitting, criterion);
    return (share && criterion[share]) ?? [];
  });
}
