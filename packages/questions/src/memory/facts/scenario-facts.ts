import type { FactVersion, MemoryScenario } from "@doubleblind/core";
import { agendaAt, factHistories, firstTold } from "@doubleblind/core/internal";
import { termsOf } from "./attributes.js";
import { firstNameOf } from "./claims.js";
import { type FactValue, factValueOf, isSameValue } from "./fact-value.js";
import { isName, type People, peopleOf, subjectOf } from "./subject.js";

/** A scenario's facts, prepared once for all of its trials. */
export interface ScenarioFacts {
  people: People;
  /** The persona's first name, whether or not a fact has it. */
  name: FactValue;
  facts: Map<string, { claims: FactValue[]; distractors: FactValue[] }>;
  /** The scenario's own keys, as `Subject.key` writes them. */
  keys: Set<string>;
}

/** `accept` gives further right answers for each fact's latest value. */
export function scenarioFacts(
  scenario: MemoryScenario,
  accept: ReadonlyMap<string, readonly string[]>,
): ScenarioFacts {
  const people = peopleOf(scenario);
  const user = scenario.persona.name;
  const facts: ScenarioFacts["facts"] = new Map();
  const keys = new Set<string>();
  const byVersion = new Map<FactVersion, FactValue>();
  for (const [key, versions] of factHistories(scenario)) {
    const subject = subjectOf(key, people, versions.at(-1)?.person);
    const claims = versions.map((version) =>
      factValueOf(version, subject, user, version === versions.at(-1) ? accept.get(key) : []),
    );
    claims.forEach((claim, index) => {
      const others = [claims[index - 1], claims[index + 1], claims.at(-1)];
      claim.rivals = others.flatMap((other) =>
        other && !isSameValue(claim, other) ? other.version.value : [],
      );
      claim.until = claims[index + 1]?.version.from ?? claim.until;
      claim.earlier = claims.slice(Math.max(0, index - 3), index).map((one) => one.version.value);
      byVersion.set(claim.version, claim);
    });
    facts.set(key, { claims, distractors: [] });
    keys.add(subject.key);
  }
  for (const [version, turn] of firstTold(scenario)) {
    if (turn === 0) byVersion.get(version)?.scheduled.push(0);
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
        user,
      );
      if (isSameValue(claim, latest)) continue;
      fact.distractors.push({ ...claim, rivals: [latest.version.value], scheduled: [at] });
    }
  }
  introduceOwners(facts);
  const name = factValueOf(
    { key: "name", value: firstNameOf({ user }), from: 1 },
    subjectOf("name", people),
    user,
  );
  return { people, name, facts, keys };
}

/** Tells each value what else is known of its owner: their name, and their other facts. */
function introduceOwners(facts: ScenarioFacts["facts"]): void {
  const owners = new Map<string, FactValue["owner"]>();
  for (const { claims, distractors } of facts.values()) {
    const latest = claims.at(-1);
    if (!latest) continue;
    const id = latest.subject.owner.toSorted().join();
    const owner = owners.get(id) ?? { terms: new Set() };
    owners.set(id, owner);
    for (const term of termsOf(latest.version.value)) owner.terms.add(term);
    const named = isName(latest.subject);
    if (named) owner.name ??= latest.version.value;
    for (const value of [...claims, ...distractors])
      value.owner = named ? { terms: owner.terms } : owner;
  }
}
