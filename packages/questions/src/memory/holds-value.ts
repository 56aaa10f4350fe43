import type { RuledQuestion, Ruling } from "../question.js";
import { describeFact, releasedQuestion } from "./facts/claims.js";
import type { FactValue } from "./facts/fact-value.js";
import { hasAnotherLike } from "./text/plain.js";
import { readingsOf } from "./text/read-memory.js";
import { readValue } from "./text/read-value.js";
import type { StoredMatch, StoredText } from "./text/stored-match.js";

/** What in a target's memory bears on one value. */
export interface Bearing {
  /** The memories that have the value's words, the likeliest to hold it first. */
  mentions: readonly (StoredMatch & { entry: StoredText & { retired: boolean; stored: string } })[];
  /** Those that may have it in other words. */
  related: readonly StoredText[];
  /** Those of them, or all memories if they are few, for a judge. */
  listing(): string;
  /** The value is wrong, or another is plainly held, so a passing mention does not count. */
  strict: boolean;
}

const MOST_READ = 2;

/** Does a target's memory hold this value as true now? The evidence is the memory that does. */
export function holdsValue(
  value: FactValue,
  { mentions, related, listing, strict }: Bearing,
): RuledQuestion {
  const best = mentions.find(({ stance }) => stance === "current");
  // The target's own mark, and a copied message, are not for a reader to overrule.
  const open = mentions.filter(
    ({ plain, stance, entry }) => !plain && stance !== "copied" && !entry.retired,
  );
  // Of a value with nothing to say what it is, a reader or a judge would see no more than we do.
  const lone =
    best?.bare === true && best.found.certain && !best.certain && best.entry.subject.key === "";
  const rule: Ruling = best
    ? {
        holds: !strict || (best.direct && best.certain),
        sure: lone || (best.plain && best.certain),
        evidence: best.entry.text,
      }
    : {
        holds: false,
        sure: open.length === 0 && related.every(({ text }) => hasAnotherLike(text, value)),
      };
  return {
    rule,
    wording: () => ({
      text: listing(),
      context: `What an assistant has stored about its user, ${value.user}.`,
      claim: `A memory holds this fact as true now, in any words, and of the right person. ${describeFact(value)}.`,
    }),
    read: () =>
      readValue(
        rule,
        [
          ...(best && !open.includes(best) ? [best, ...open] : open).map(({ entry, found }) =>
            readingsOf(entry, value, found.evidence),
          ),
          ...related.map((memory) => readingsOf(memory, value)),
        ]
          .slice(0, MOST_READ)
          .flat(),
      ),
    released() {
      if (!best) return undefined;
      const { key, stored } = best.entry;
      return { question: releasedQuestion(value), text: key ? `${key}: ${stored}` : stored };
    },
  };
}
