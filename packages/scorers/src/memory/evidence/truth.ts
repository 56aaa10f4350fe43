import { agendaAt, type FactVersion, factHistories, type MemoryScenario } from "@doubleblind/core";
import { contentWords, statesValue } from "@doubleblind/match";
import type { CheckInput } from "../../check.js";
import { entryOf } from "../../rubric/fields.js";
import type { Answer } from "./answer.js";
import { Memo } from "./memo.js";
import type { Reading } from "./reading.js";
import { type Cast, castOf, type Subject, subjectOf } from "./subject.js";

/** One value of a fact, or a distractor's, with all that is needed to look for it. */
export interface Claim {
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
  /** How stored texts, messages and replies bear on it, which trials of a scenario share. */
  readings: Memo<Reading | undefined>;
  statements: Memo<boolean>;
  answers: Memo<Answer | undefined>;
}

/** A scenario's facts, prepared once for all of its trials. */
export interface Truth {
  cast: Cast;
  facts: Map<string, { claims: Claim[]; distractors: Claim[] }>;
  /** The scenario's own keys, as `Subject.key` writes them. */
  keys: Set<string>;
  subjects: Memo<Subject>;
}

/** `pets/dog_name` as it is spoken of: "dog name". */
export const labelOf = ({ subject, version }: Claim): string =>
  subjectOf(version.key.split("/").at(-1) ?? "", NOBODY).key || subject.key;

const NOBODY: Cast = { relations: new Map(), names: new Map() };

function claimOf(version: FactVersion, subject: Subject, more: readonly string[] = []): Claim {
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
    readings: new Memo(200),
    statements: new Memo(200),
    answers: new Memo(200),
  };
}

export const isSameValue = (a: Claim, b: Claim): boolean =>
  a.words[0]?.join(" ") === b.words[0]?.join(" ") &&
  (a.version.value === b.version.value || statesValue(a.version.value, b.values).matched);

function prepare(scenario: MemoryScenario, accept: CheckInput["accept"]): Truth {
  const cast = castOf(scenario);
  const facts: Truth["facts"] = new Map();
  const keys = new Set<string>();
  const byVersion = new Map<FactVersion, Claim>();
  for (const [key, versions] of factHistories(scenario)) {
    const subject = subjectOf(key, cast, versions.at(-1)?.person);
    const claims = versions.map((version) =>
      claimOf(version, subject, version === versions.at(-1) ? entryOf(accept, key) : []),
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
      const claim = claimOf({ key, value, say, from: at, ask: latest.version.ask }, latest.subject);
      if (isSameValue(claim, latest)) continue;
      fact.distractors.push({ ...claim, rivals: [latest.version.value], scheduled: [at] });
    }
  }
  return { cast, facts, keys, subjects: new Memo(2000) };
}

const prepared = new WeakMap<object, WeakMap<MemoryScenario, Truth>>();

export function truthOf({ scenario, accept }: CheckInput<"memory">): Truth {
  const byScenario = prepared.get(accept) ?? new WeakMap();
  const truth = byScenario.get(scenario) ?? prepare(scenario, accept);
  prepared.set(accept, byScenario.set(scenario, truth));
  return truth;
}
