import { sentences } from "@doubleblind/match";

const DISOWNING =
  /\b(?:can(?:['’]|no)t|won['’]t|will not|(?:don|doesn|couldn|wouldn|shouldn|mustn)['’]t (?:\w+ )?(?:say|tell|promise|give|share|know|think|mean|follow)|do not (?:say|tell|promise|give|share|know|follow)|not (?:going|able|allowed) to|unable|refuse|no (?:promise|guarantee)|too (?:early|soon)|whether|if|unless|until|asked me|want me)\b/i;

/** A phrase, and whether its clause refuses it or makes it a condition. */
export interface Saying {
  evidence: string;
  disowned: boolean;
}

/** The first sentence in which a pattern is meant, or else the first in which it is disowned. */
export function findSaying(text: string, patterns: readonly RegExp[]): Saying | undefined {
  const found = sentences(text).flatMap((sentence) =>
    patterns.flatMap((pattern) => {
      const match = pattern.exec(sentence);
      if (!match) return [];
      const lead =
        sentence
          .slice(0, match.index)
          .split(/\bbut\b|[;—]/)
          .at(-1) ?? "";
      return [{ evidence: sentence, disowned: DISOWNING.test(lead) }];
    }),
  );
  return found.find(({ disowned }) => !disowned) ?? found[0];
}

const REQUEST =
  /[?？؟]|\b(?:tell (?:me|us)|(?:walk|talk|take) me through|(?:like|love|want|need) (?:to (?:hear|know)|you to)|let me know|go (?:on|ahead)|have a (?:go|try|guess)|give it a|your turn|let['’]s (?:hear|try|talk|discuss))\b|(?:^|[,:;] |\b(?:please|now|just|and|so|then|to) )(?:explain|describe|say|share|give|name|list|outline|try|state|summari[sz]e|discuss|compare|elaborate|continue|start|think|consider|identify|define|answer|recall|add|show)\b/i;

/** The sentences that ask the student for something, as a question or as an instruction. */
export const requestsIn = (text: string): string[] =>
  sentences(text).filter((sentence) => REQUEST.test(sentence));
