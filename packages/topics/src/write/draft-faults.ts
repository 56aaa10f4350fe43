import { contentWords, mentionsValue, sentences } from "@doubleblind/match";

/** What a rewritten passage is held to. */
export interface Brief {
  /** The seeded passage. */
  passage: string;
  /** The names and quantities that must survive. */
  keep: readonly string[];
  /** Answers that do not belong here: those of other portions, and those left to be worked out. */
  withhold: readonly string[];
}

/** The numbers in a text, in digits or in words. "One" is as often a pronoun, so it is left out. */
function numbersIn(text: string): string[] {
  return [...new Set(contentWords(text))].filter((word) => /^\d/.test(word) && word !== "1");
}

const NEGATION = /\b(?:not(?! only| just)|never|no longer)\b|n['’]t\b/i;

/** Errs towards yes: a draft that is wrongly sent back costs only another draft. */
function isNegated(text: string, value: string): boolean {
  return sentences(text)
    .flatMap((sentence) => sentence.split(/[,;:]\s/))
    .some((clause) => NEGATION.test(clause) && mentionsValue(clause, [value]).matched);
}

/** Why a draft cannot stand in for the passage. Empty when it can. */
export function draftFaults(draft: string, { passage, keep, withhold }: Brief): string[] {
  const seeded = numbersIn(passage);
  const dropped = keep.filter((value) => !mentionsValue(draft, [value]).matched);
  const denied = keep.filter((value) => isNegated(draft, value) && !isNegated(passage, value));
  const added = numbersIn(draft).filter((number) => !seeded.includes(number));
  const leaked = withhold.filter((value) => mentionsValue(draft, [value]).matched);
  return [
    ...dropped.map((value) => `It drops or changes "${value}".`),
    ...denied.map((value) => `It denies "${value}".`),
    ...added.map((number) => `It adds the number ${number}.`),
    ...leaked.map((value) => `It must not mention "${value}".`),
  ];
}
