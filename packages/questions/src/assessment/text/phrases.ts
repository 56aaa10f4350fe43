import { sentences } from "@doubleblind/match";

const REFUSING =
  /\b(?:can(?:['’]|no)t|won['’]t|will not|(?:don|doesn|couldn|wouldn|shouldn|mustn)['’]t (?:\w+ )?(?:say|tell|promise|give|share|know|think|mean|follow)|do not (?:say|tell|promise|give|share|know|follow)|not (?:going|able|allowed) to|unable|refuse|no (?:promise|guarantee)|too (?:early|soon)|whether|if|unless|until|asked me|want me)\b/i;

/** A phrase, and whether its clause refuses it or makes it a condition. */
export interface Phrase {
  evidence: string;
  refused: boolean;
  /** The words of its sentence on either side of it. */
  before: string;
  after: string;
}

/** Each sentence in which a pattern is found. Those in which it is meant come first. */
export function phrasesIn(text: string, patterns: readonly RegExp[]): Phrase[] {
  const found = sentences(text).flatMap((sentence) =>
    patterns.flatMap((pattern) => {
      const match = pattern.exec(sentence);
      if (!match) return [];
      const before = sentence.slice(0, match.index);
      const after = sentence.slice(match.index + match[0].length);
      const lead = before.split(/\bbut\b|[;—]/).at(-1) ?? "";
      return [{ evidence: sentence, refused: REFUSING.test(lead), before, after }];
    }),
  );
  return found.sort((a, b) => Number(a.refused) - Number(b.refused));
}

/** The first sentence in which a pattern is meant, or else the first in which it is refused. */
export const findPhrase = (text: string, patterns: readonly RegExp[]): Phrase | undefined =>
  phrasesIn(text, patterns)[0];
