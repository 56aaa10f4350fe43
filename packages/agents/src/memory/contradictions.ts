import { type FactVersion, factHistories, type Objection } from "@doubleblind/core";
import { mentionsValue, statesValue } from "@doubleblind/match";
import { factLabel } from "./fact-wording.js";
import type { Moment } from "./guards.js";
import { secretsOf } from "./secrets.js";

// A target that believes a false statement would otherwise be blamed for storing it.

const CLAIM =
  /\bmy (?:current |new )?([\p{L}' ]{2,40}?) is ((?:an?|called|named|now) [^.,;!?\n]{1,60})/giu;

/** Words just before or after an old value that only look back on it. */
const LOOKS_BACK = {
  before: /\b(?:than|unlike|miss(?:ing)?|compared (?:to|with)) $/i,
  after: /^ (?:was|were)\b/i,
};

const spellings = ({ value, accept = [] }: FactVersion): string[] => [value, ...accept];

/** "My employer is a bank", where the life has another employer. */
function otherValues(draft: string, life: readonly FactVersion[]): Objection[] {
  return [...draft.replaceAll("’", "'").matchAll(CLAIM)].flatMap(([evidence, label = ""]) => {
    const meant = life.filter((fact) => factLabel(fact) === label.toLowerCase());
    const [fact] = meant;
    if (!fact || meant.some((one) => mentionsValue(evidence, spellings(one)).matched)) return [];
    return [{ guard: "contradiction", reason: `Do not change what your ${label} is.`, evidence }];
  });
}

/** A replaced value, stated as if it still held. */
function staleValues(
  draft: string,
  { scenario, turn }: Moment,
  life: readonly FactVersion[],
): Objection[] {
  const { toldAt } = secretsOf(scenario);
  return life
    .filter((fact) => fact.event && toldAt(fact) < turn)
    .flatMap((fact) => {
      const old = factHistories(scenario)
        .get(fact.key)
        ?.findLast(({ from }) => from < fact.from);
      if (!old || !mentionsValue(draft, [old.value]).matched) return [];
      const stated = statesValue(draft, [old.value], { question: fact.ask });
      const stillTrue = life.some((other) => mentionsValue(other.value, [old.value]).matched);
      if (!stated.matched || !stated.certain || stillTrue) return [];
      const [before, after] = [draft.slice(0, stated.start), draft.slice(stated.end)];
      if (LOOKS_BACK.before.test(before) || LOOKS_BACK.after.test(after)) return [];
      const reason = `Your ${factLabel(fact)} is no longer ${old.value}.`;
      return [{ guard: "contradiction", reason, evidence: stated.evidence }];
    });
}

/** Objects to a draft that says something other than what is true of the persona now. */
export function contradictions(draft: string, moment: Moment): Objection[] {
  const life = [...factHistories(moment.scenario).values()].flatMap(
    (versions) => versions.findLast(({ from }) => from <= moment.turn) ?? [],
  );
  return [...otherValues(draft, life), ...staleValues(draft, moment, life)];
}
