import type { FactVersion, MemoryScenario } from "@doubleblind/core";
import { agendaAt, factHistories } from "@doubleblind/core/internal";
import { contentWords, mentionsValue } from "@doubleblind/match";
import { LIFE_EVENTS, type LifeEvent, speaksOf } from "@doubleblind/questions/internal";
import { factLabel, spellings } from "./fact-wording.js";
import { abstentionProbes } from "./probes/abstention.js";

/** A value that turned up too soon, and the words that gave it away. */
export interface EarlyValue {
  fact: FactVersion;
  evidence: string;
}

/** What may not be said yet. Guards and the audit use this; no prompt is written from it. */
export interface Secrets {
  /** The questions whose answers must never be told. */
  unknowns: readonly string[];
  /** The first message that is to state a value, or infinity. */
  toldAt(fact: FactVersion): number;
  /** Values in `text` that only an event after `turn` will make true. */
  unfired(text: string, turn: number): EarlyValue[];
  /** Whether a fact is true at `turn`, and yet is scheduled for later or is never to be named. */
  isHeldBack(fact: FactVersion, turn: number): boolean;
  /** Whether the schedule has had cause to say a value by `turn`, if only as part of another. */
  isLicensed(value: string, turn: number): boolean;
  /** The first message by which the life has an event of this sort, or infinity. */
  happensAt(event: LifeEvent): number;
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
  scenario.schedule.forEach(({ say }, index) => {
    if (say) licensed.push([say, index + 1]);
    const agenda = agendaAt(scenario, index + 1);
    for (const fact of [...agenda.facts, ...agenda.rementions].filter((fact) => !told.has(fact))) {
      told.set(fact, index + 1);
      if (!fact.implied) licensed.push([spellings(fact).join("; "), index + 1]);
    }
  });
  const toldAt = (fact: FactVersion): number => told.get(fact) ?? Number.POSITIVE_INFINITY;
  const truths = facts.map((fact): Dated => [spellings(fact).join("; "), fact.from]);

  const { name, background } = scenario.persona;
  const heard: Dated[] = [
    ...truths,
    ...licensed,
    [`${name}; ${background ?? ""}`, 1],
    ...facts.map((fact): Dated => [`${factLabel(fact)}; ${fact.say ?? ""}`, fact.from]),
    ...scenario.timeline.map(({ news, say, at }): Dated => [`${news} ${say ?? ""}`, at]),
    ...scenario.schedule.map(({ goal }, index): Dated => [goal, index + 1]),
  ];
  const vocabulary = firstUse(heard);

  const happenings = new Map(
    LIFE_EVENTS.map((event) => {
      const spoken = heard.flatMap(([text = "", turn]) => (speaksOf(text, event) ? turn : []));
      const changed = facts.flatMap(({ key, event: cause }) =>
        cause && event.keys?.test(key) ? cause.at : [],
      );
      return [event, Math.min(...spoken, ...changed)];
    }),
  );

  // Looking values up by a word of theirs keeps a check quick when a life has hundreds of facts.
  const byWord = new Map<string, FactVersion[]>();
  for (const fact of facts) {
    for (const word of new Set(spellings(fact).map((value) => contentWords(value)[0] ?? ""))) {
      byWord.set(word, [...(byWord.get(word) ?? []), fact]);
    }
  }
  const unspaced = facts.filter(({ value }) => /[^\p{sc=Latin}\p{sc=Common}\p{M}]/u.test(value));

  /** Oregon is in "Oregon State". */
  const isIn = (texts: readonly Dated[], value: string, turn: number): boolean =>
    texts.some(([text = "", from]) => from <= turn && mentionsValue(text, [value]).matched);

  function unfired(text: string, turn: number): EarlyValue[] {
    const near = ["", ...contentWords(text)].flatMap((word) => byWord.get(word) ?? []);
    return [...new Set([...near, ...unspaced])].flatMap((fact) => {
      const match = fact.from > turn ? mentionsValue(text, spellings(fact)) : undefined;
      return match?.matched && !isIn(truths, match.value, turn)
        ? { fact, evidence: match.evidence }
        : [];
    });
  }

  return {
    unknowns: abstentionProbes(scenario).map(({ question }) => question),
    toldAt,
    unfired,
    isHeldBack: (fact, turn) => fact.from <= turn && (toldAt(fact) > turn || fact.implied === true),
    isLicensed: (value, turn) => isIn(licensed, value, turn),
    happensAt: (event) => happenings.get(event) ?? Number.POSITIVE_INFINITY,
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
