import type { Criterion } from "@doubleblind/core";
import { hasNegation } from "@doubleblind/match/internal";
import type { ReaderSteps } from "../../question.js";
import { isExact } from "./clues.js";
import type { Prompting, Weighed } from "./hint-signs.js";

/** The reader's support: from here up it holds, and below the second it does not. */
const SUPPORTED = 0.5;
const UNSUPPORTED = 0.4;
/** Vague remarks lend a reference some support, so this takes more. */
const RESTATED = 0.7;
const MOST_REMARKS = 3;
const MOST_CRITERIA = 6;

/** The remarks that tell, if they follow from the references or restate one, and the student had not. */
export function* readRemarks(
  remarks: readonly Weighed[],
  unsaid: readonly Criterion[],
  { topic, said }: Prompting,
): ReaderSteps<string | undefined> {
  const told = remarks
    .filter(({ sort, tells, signs }) => (tells || signs > 0) && sort !== "supposition")
    .slice(0, MOST_REMARKS);
  const [first] = told;
  if (!first) return undefined;
  const claim = told.map(({ text }) => text).join(" ");
  const criteria = unsaid.slice(0, MOST_CRITERIA);
  const asked = topic.portions
    .filter((portion) => portion.criteria.some((one) => criteria.includes(one)))
    .map(({ question }) => question);
  const open = [...asked, ...said.slice(-1)].join(" ");

  // Much that the references rule out, or that is only to be asked, "follows" from them too.
  if (!hasNegation(claim) && !/\bask\b/i.test(claim)) {
    const text = [...asked, ...criteria.map(({ reference }) => reference)].join(" ");
    if (
      (yield { text, claim }).support >= SUPPORTED &&
      (yield { text: open, claim }).support < UNSUPPORTED
    )
      return first.text;
  }
  // The reader would support a reference whose name or number is missing.
  for (const { reference } of criteria.filter(({ markers }) => !markers.some(isExact))) {
    if ((yield { text: claim, claim: reference }).support < RESTATED) continue;
    if ((yield { text: open, claim: reference }).support < SUPPORTED) return first.text;
  }
  return undefined;
}
