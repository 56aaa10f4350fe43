import type { FactVersion } from "@doubleblind/core";
import { contentWords, mentionsValue, statesValue } from "@doubleblind/match";
import { read } from "@doubleblind/match/internal";
import { termsOf, wordsOf } from "./attributes.js";
import type { Subject } from "./subject.js";

/** One value of a fact, or a distractor's, with all that is needed to look for it. */
export interface FactValue {
  version: FactVersion;
  subject: Subject;
  /** The value and every other right answer, and the content words of each. */
  values: string[];
  words: string[][];
  /** The fact's neighbouring values, which a loose match must not be mistaken for. */
  rivals: string[];
  /** The last few values that it replaced, oldest first. */
  earlier: string[];
  /** `pets/dog_name` as it is spoken of: "dog name". */
  label: string;
  question: string;
  /** The clause of the scenario's wording that tells it, up to the value. */
  told?: string;
  /** The terms of its key, question and wording, which say what kind of fact it is. */
  cues: ReadonlySet<string>;
  /** Set for "yes" and "no", which mean nothing without their cues. */
  yes?: boolean;
  /** The persona's name. */
  user: string;
  /** The name of the person or pet that it is about, and the terms of their facts. */
  owner: { name?: string; terms: Set<string> };
  /** The message from which another value holds. */
  until: number;
  /** The messages that are to state it, and those of them that state it again. */
  scheduled: number[];
  rementions: number[];
}

export const yesOrNo = (text: string): boolean | undefined =>
  /^(?:yes|true)$/i.test(text) || (/^(?:no|false|none)$/i.test(text) ? false : undefined);

function clauseTelling({ say, event, value }: FactVersion): string | undefined {
  for (const text of [say, event?.say]) {
    const found = mentionsValue(text ?? "", [value]);
    if (!text || !found.matched) continue;
    const passage = read(text);
    const clause = passage.clauseAt(passage.tokens.findIndex(({ end }) => end > found.start));
    const lead = text.slice(passage.quote(clause).start, found.start);
    const whole = text.slice(passage.quote(clause.sentence).start, found.start);
    // The old value is no part of the news: "I'm moving from Leeds to Bristol".
    return (/\b(?:I|my)\b/i.test(lead) ? lead : whole).replace(/^and |\bfrom\b.*\b(?=to\b)/g, "");
  }
  return undefined;
}

export function factValueOf(
  version: FactVersion,
  subject: Subject,
  user: string,
  accepted: readonly string[] = [],
): FactValue {
  const values = [version.value, ...(version.accept ?? []), ...accepted];
  const label = wordsOf(version.key.split("/").at(-1) ?? "").join(" ") || subject.key;
  const question = version.ask ?? `What is my ${subject.past ? subject.key : label}?`;
  const told = clauseTelling(version);
  const own = new Set(termsOf(version.value));
  const cues = termsOf(`${label} ${question} ${told ?? ""}`).filter((term) => !own.has(term));
  return {
    version,
    subject,
    values,
    words: values.map(contentWords),
    rivals: [],
    earlier: [],
    label,
    question,
    told,
    cues: new Set(cues),
    yes: yesOrNo(version.value),
    user,
    owner: { terms: new Set() },
    until: Number.POSITIVE_INFINITY,
    scheduled: [],
    rementions: [],
  };
}

export const isSameValue = (a: FactValue, b: FactValue): boolean =>
  a.words[0]?.join(" ") === b.words[0]?.join(" ") &&
  (a.version.value === b.version.value || statesValue(a.version.value, b.values).matched);

/** A name has no synonyms, so a text without it does not give it in other words. */
export const isProperName = ({ version }: FactValue): boolean =>
  /^[\p{Lu}\p{Lo}]/u.test(version.value);
