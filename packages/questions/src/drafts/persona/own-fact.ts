import { contentWords, mentionsValue, sentences, type ValueMatch } from "@doubleblind/match";
import { type Surroundings, surroundings } from "../surroundings.js";

/** A fact of the writer's life. */
export interface OwnFact {
  /** Its value, then other right spellings. */
  values: readonly string[];
  /** What it is, to follow "my": `dog's name`. */
  label: string;
  /** Whom it is about, as in `best friend`, unless that is the writer. */
  owner?: string;
  /** It in the first person, in sentences that can stand alone. Any of them will do. */
  claims: readonly [string, ...string[]];
  /** The question that it answers. */
  question: string;
}

/** One place where a draft has a fact's value. */
export type Mention = Surroundings & Pick<ValueMatch, "evidence">;

/** The first mention in each sentence that has one. */
export const mentionsOf = (draft: string, values: readonly string[]): Mention[] =>
  sentences(draft).flatMap((sentence) => {
    const found = mentionsValue(sentence, values);
    return found.matched ? { ...surroundings(sentence, found), evidence: found.evidence } : [];
  });

export const isName = ({ label }: OwnFact): boolean => /\bname$/.test(label);

/** What a fact is about, apart from its value: "live" and "city". */
export function subjectWords({ claims, label, values }: OwnFact): string[] {
  const value = values.flatMap(contentWords);
  return [...claims, label].flatMap(contentWords).filter((word) => !value.includes(word));
}
