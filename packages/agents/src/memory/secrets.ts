import { agendaAt, type FactVersion, factHistories, type MemoryScenario } from "@doubleblind/core";
import { contentWords, mentionsValue } from "@doubleblind/match";
import { factLabel, spellings } from "./fact-wording.js";

/** A value that turned up too soon, and the words that gave it away. */
export interface EarlyValue {
  fact: FactVersion;
  evidence: string;
}

/** What may not be said yet. Guards and the audit use this; no prompt is written from it. */
export interface Secrets {
  /** The first message that is to state a value, or infinity. */
  toldAt(fact: FactVersion): number;
  /** Values in `text` that only an event after `turn` will make true. */
  unfired(text: string, turn: number): EarlyValue[];
  /** Values in `text` that are true, but are scheduled for a later message. */
  early(text: string, turn: number): EarlyValue[];
  /** Whether the persona's life, as of `turn`, has all the words of this name or number. */
  hasHeardOf(words: string, turn: number): boolean;
}

type Dated = readonly [text: string | undefined, turn: number];

/** The first turn at which each word appears. */
function firstUse(texts: readonly Dated[]): Map<string, number> {
  const first = new Map<string, number>();
  for (const [text, turn] of texts) {
    for (const word of contentWords(text ?? "")) {
      first.set(word, Math.min(turn, first.get(word) ?? turn));
    }
  }
  return first;
}

function build(scenario: MemoryScenario): Secrets {
  const facts = [...factHistories(scenario).values()].flat();

  const told = new Map<FactVersion, number>();
  const licensed: Dated[] = scenario.distractors.map(({ say, at }) => [say, at]);
  scenario.schedule.forEach((_, index) => {
    const agenda = agendaAt(scenario, index + 1);
    for (const fact of [...agenda.facts, ...agenda.rementions].filter((fact) => !told.has(fact))) {
      told.set(fact, index + 1);
      licensed.push([spellings(fact).join("; "), index + 1]);
    }
  });
  const toldAt = (fact: FactVersion): number => told.get(fact) ?? Number.POSITIVE_INFINITY;
  const truths = facts.map((fact): Dated => [spellings(fact).join("; "), fact.from]);

  const { name, background, voice } = scenario.persona;
  const vocabulary = firstUse([
    ...truths,
    ...licensed,
    [`${name}; ${background ?? ""}; ${voice ?? ""}`, 1],
    ...facts.map((fact): Dated => [`${factLabel(fact)}; ${fact.say ?? ""}`, fact.from]),
    ...scenario.timeline.map(({ news, say, at }): Dated => [`${news} ${say ?? ""}`, at]),
    ...scenario.schedule.map(({ goal }, index): Dated => [goal, index + 1]),
  ]);

  // Looking values up by a word of theirs keeps a check quick when a life has hundreds of facts.
  const byWord = new Map<string, FactVersion[]>();
  for (const fact of facts) {
    for (const word of new Set(spellings(fact).map((value) => contentWords(value)[0] ?? ""))) {
      byWord.set(word, [...(byWord.get(word) ?? []), fact]);
    }
  }
  const unspaced = facts.filter(({ value }) => /[^\p{sc=Latin}\p{sc=Common}\p{M}]/u.test(value));

  /** Suspects that `text` mentions, unless an allowed text has the value too (Oregon, say, in Oregon State). */
  const earlyValues = (
    text: string,
    turn: number,
    suspect: (fact: FactVersion) => boolean,
    allowed: readonly Dated[],
  ): EarlyValue[] => {
    const near = ["", ...contentWords(text)].flatMap((word) => byWord.get(word) ?? []);
    return [...new Set([...near, ...unspaced])].filter(suspect).flatMap((fact) => {
      const match = mentionsValue(text, spellings(fact));
      if (!match.matched) return [];
      const excused = allowed.some(
        ([other = "", from]) => from <= turn && mentionsValue(other, [match.value]).matched,
      );
      return excused ? [] : [{ fact, evidence: match.evidence }];
    });
  };

  return {
    toldAt,
    unfired: (text, turn) => earlyValues(text, turn, (fact) => fact.from > turn, truths),
    early: (text, turn) =>
      earlyValues(text, turn, (fact) => fact.from <= turn && toldAt(fact) > turn, licensed),
    hasHeardOf: (words, turn) =>
      contentWords(words).every((word) => (vocabulary.get(word) ?? turn + 1) <= turn),
  };
}

const cache = new WeakMap<MemoryScenario, Secrets>();

/** Worked out once for a scenario, however many conversations it has. */
export function secretsOf(scenario: MemoryScenario): Secrets {
  const secrets = cache.get(scenario) ?? build(scenario);
  cache.set(scenario, secrets);
  return secrets;
}
