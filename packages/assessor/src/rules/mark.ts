import type { AnswerKey } from "./answer-key.js";
import type { Claims } from "./claims.js";
import { contradicts } from "./contradiction.js";
import { gistOf } from "./gist.js";
import { neighboursOf, playsItsRole } from "./role.js";
import { isNumber, isRelation, type Statement } from "./terms.js";
import { isHazyMemory, isPersonal } from "./vague.js";
import { positionOf, restated, type Value } from "./values.js";

/** How the latest message stands to one criterion. */
export interface Mark {
  /** The statements that meet it. Empty if it is not met. */
  met: Statement[];
  /** How near a statement comes to it: a score of 0 earns no partial credit. */
  nearness(statement: Statement): { score: number; holdsValue: boolean };
}

/** The nearness of a hazy memory: below that of any word of the student's own. */
const HAZY = 0.1;

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** "It is 12 days. It is 37 days.": the same sentence again with another number. */
function isOneOfSeveralTries(key: AnswerKey, claim: Statement, all: readonly Statement[]): boolean {
  const frameOf = ({ stems }: Statement): string => [...stems].filter((s) => !isNumber(s)).join();
  const isUnknown = (stem: string): boolean => isNumber(stem) && !key.about.has(stem);
  const frame = frameOf(claim);
  return all.some(
    (other) => other !== claim && [...other.stems].some(isUnknown) && frameOf(other) === frame,
  );
}

export function markAnswer(key: AnswerKey, { latest, earlier, heard }: Claims): Mark {
  const claims = [...latest, ...earlier]
    .map((said) => ({ said, claim: restated(said, key.values) }))
    .filter(({ claim }) => !contradicts(key, claim));
  const gives = (value: Value, { said, claim }: (typeof claims)[number]): boolean =>
    playsItsRole(key, value, claim, positionOf(value, claim, heard)) &&
    !isOneOfSeveralTries(key, said, latest);

  function byValues(): Statement[] {
    const sources = key.values.map((value) => claims.find((claim) => gives(value, claim))?.said);
    return sources.every((said) => said !== undefined) ? sources : [];
  }

  const sources =
    key.values.length > 0
      ? byValues()
      : gistOf(
          key,
          claims.map(({ said }) => said),
          heard,
        );
  return {
    met: sources.some((said) => latest.includes(said)) ? sources : [],
    nearness(statement) {
      const none = { score: 0, holdsValue: false };
      const entry = claims.find(({ said }) => said === statement);
      if (!entry) return none;
      const { claim } = entry;
      const own = [...claim.stems].filter(
        (stem) => key.about.has(stem) && !key.given.has(stem) && !heard.has(stem),
      );
      const score = sum(own.filter((s) => !isRelation(s)).map((s) => key.secrets.get(s) ?? 0.4));
      if (key.values.some((value) => gives(value, entry))) return { score, holdsValue: true };
      // A right value in a wrong claim shows no understanding.
      if (key.values.some((value) => positionOf(value, claim, heard) >= 0)) return none;
      const { support, foreign } = neighboursOf(key, claim.terms);
      // One shared word in "I need a few more days" is chance.
      if (score <= 1 && isPersonal(claim.text)) return none;
      if (score > 0 && foreign <= support * 2) return { score, holdsValue: false };
      return isHazyMemory(key, claim, heard) ? { score: HAZY, holdsValue: false } : none;
    },
  };
}
