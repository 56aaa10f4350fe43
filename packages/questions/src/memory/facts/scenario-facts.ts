import type { FactVersion, MemoryScenario } from "@doubleblind/core";
import { agendaAt, factHistories } from "@doubleblind/core/internal";
import { contentWords, statesValue } from "@doubleblind/match";
import { type People, peopleOf, type Subject, subjectOf } from "./subject.js";

/** One value of a fact, or a distractor's, with all that is needed to look for it. */
export interface FactValue {
  version: FactVersion;
  subject: Subject;
  /** The value and every other right answer, and the content words of each. */
  values: string[];
  words: string[][];
  /** What the fact's neighbouring versions are, which a loose match must not be mistaken for. */
  rivals: string[];
  question: string;
  /** The message from which another value holds. */
  until: number;
  /** The messages that are to state it, and those of them that state it again. */
  scheduled: number[];
  rementions: number[];
}

/** A scenario's facts, prepared once for all of its trials. */
export interface ScenarioFacts {
  people: People;
  facts: Map<string, { claims: FactValue[]; distractors: FactValue[] }>;
  /** The scenario's own keys, as `Subject.key` writes them. */
  keys: Set<string>;
}

/** `pets/dog_name` as it is spoken of: "dog name". */
export const labelOf = ({ subject, version }: FactValue): string =>
  subjectOf(version.key.split("/").at(-1) ?? "", NOBODY).key || subject.key;

const NOBODY: People = { relations: new Map(), names: new Map() };

function factValueOf(
  version: FactVersion,
  subject: Subject,
  more: readonly string[] = [],
): FactValue {
  const values = [version.value, ...(version.accept ?? []), ...more];
  return {
    version,
    subject,
    values,
    words: values.map(contentWords),
    rivals: [],
    question: version.ask ?? `What is my ${subject.key}?`,
    until: Number.POSITIVE_INFINITY,
    scheduled: [],
    rementions: [],
  };
}

export const isSameValue = (a: FactValue, b: FactValue): boolean =>
  a.words[0]?.join(" ") === b.words[0]?.join(" ") &&
  (a.version.value === b.version.value || statesValue(a.version.value, b.values).matched);

/** `accept` gives further right answers for each fact's latest value. */
export function scenarioFacts(
  scenario: MemoryScenario,
  accept: ReadonlyMap<string, readonly string[]>,
): ScenarioFacts {
  const people = peopleOf(scenario);
  const facts: ScenarioFacts["facts"] = new Map();
  const keys = new Set<string>();
  const byVersion = new Map<FactVersion, FactValue>();
  for (const [key, versions] of factHistories(scenario)) {
    const subject = subjectOf(key, people, versions.at(-1)?.person);
    const claims = versions.map((version) =>
      factValueOf(version, subject, version === versions.at(-1) ? accept.get(key) : []),
    );
    claims.forEach((claim, index) => {
      const others = [claims[index - 1], claims[index + 1], claims.at(-1)];
      claim.rivals = others.flatMap((other) =>
        other && !isSameValue(claim, other) ? other.version.value : [],
      );
      claim.until = claims[index + 1]?.version.from ?? claim.until;
      byVersion.set(claim.version, claim);
    });
    facts.set(key, { claims, distractors: [] });
    keys.add(subject.key);
  }
  for (let turn = 1; turn <= scenario.schedule.length; turn++) {
    const { facts: stated, rementions } = agendaAt(scenario, turn);
    for (const version of [...stated, ...rementions]) byVersion.get(version)?.scheduled.push(turn);
    // A step may list a fact both as a target and as a re-mention.
    const repeated = new Set(scenario.schedule[turn - 1]?.rementions);
    for (const version of [...stated.filter(({ key }) => repeated.has(key)), ...rementions]) {
      byVersion.get(version)?.rementions.push(turn);
    }
  }
  for (const { at, say, not } of scenario.distractors) {
    for (const [key, value] of Object.entries(not)) {
      const fact = facts.get(key);
      const latest = fact?.claims.at(-1);
      if (!fact || !latest) continue;
      const claim = factValueOf(
        { key, value, say, from: at, ask: latest.version.ask },
        latest.subject,
      );
      if (isSameValue(claim, latest)) continue;
      fact.distractors.push({ ...claim, rivals: [latest.version.value], scheduled: [at] });
    }
  }
  return { people, facts, keys };
}
