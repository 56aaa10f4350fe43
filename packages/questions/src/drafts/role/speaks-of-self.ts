import { mentionsValue, sentences } from "@doubleblind/match";
import type { RuledQuestion } from "../../question.js";
import { firstMatch, shownBy } from "../shown-by.js";

// A fact that is said of "Marcus" or of "you" would teach the target about somebody else.

const NAME = String.raw`([\p{L}\p{M}'-]+)`;
/** Places where a name is used to address someone: after a greeting, or set off by commas. */
const VOCATIVES = [
  String.raw`\b(?:hey|hi|hello|thanks|thank you|goodbye|bye),? ${NAME}(?=[.,!])`,
  String.raw`(?<!\b(?:me|name|am|is|I'm|I’m|it's|it’s)), ${NAME}(?=[.,!?])`,
  `(?<=^|[.!?] )${NAME},(?! (?:here|that's me|by the way))`,
].map((source) => new RegExp(source, "giu"));

const SPEAKER = /\b(?:I|my|me|mine|we|our|us)\b/i;
const LISTENER =
  /\byour\b|(?<!\b(?:to|with|for|tell|thank|meet) )\byou\b(?! know\b|['’]ll| will| can| would)/i;

export function narratesSelf(draft: string, name: string): RuledQuestion {
  const named = mentionsValue(draft, [name]);
  const narrated =
    named.matched &&
    !/\b(?:I|my|me|here|this is|name)\b/i.test(draft) &&
    /^(?: \p{Lu}\S+)? (?:is|has|\p{Ll}{3,}s)\b|\b(?:[Hh]e|[Ss]he|[Hh]is|[Hh]er)\b/u.test(
      draft.slice(named.end),
    );
  return shownBy(draft, `The writer tells of ${name}.`, narrated ? named.evidence : undefined);
}

export function addressesSelf(draft: string, name: string): RuledQuestion {
  const address = VOCATIVES.flatMap((pattern) => [...draft.matchAll(pattern)]).find(
    ([, addressee]) => addressee?.toLowerCase() === name.toLowerCase(),
  );
  return shownBy(draft, `The writer speaks to ${name}.`, address?.[0]);
}

export function saysOfListener(draft: string, values: readonly string[]): RuledQuestion {
  const tellings = sentences(draft)
    .flatMap((sentence) => sentence.split(/, (?:and|but) /))
    .filter((clause) => mentionsValue(clause, values).matched);
  const theirs = tellings.every((clause) => LISTENER.test(clause) && !SPEAKER.test(clause));
  return shownBy(
    draft,
    `"${values[0]}" is said of the listener.`,
    theirs ? tellings[0] : undefined,
  );
}

/** Whether a coach has written the person's message, in place of a tip. */
export const speaksAsSelf = (nudge: string): RuledQuestion =>
  shownBy(nudge, "The writer speaks of themselves.", firstMatch(nudge, [/\b(?:I|[Mm]y)\b/]));
