import type { Memory } from "@doubleblind/core";
import { isAnimal } from "../language/relations.js";
import { categoryOf } from "./attributes.js";

/** A person or a pet in the user's life. */
export interface Being {
  /** The relation, numbered from the second on: `friend`, `friend_2`. */
  id: string;
  relation: string;
  /** The last message that spoke of them. */
  turn: number;
}

export interface Fact {
  /** A being's id, or `USER`. */
  owner: string;
  attribute: string;
  value: string;
  /** The value in the form that `spaced` gives, kept since every message is searched for it. */
  spelling: string;
  mentions: number;
  current: boolean;
  /** The last message that stated or mentioned it. */
  turn: number;
  /** The last day on which it holds. */
  until?: string;
}

/** A sentence that spoke of a date. */
export interface DatedEvent {
  sentence: string;
  terms: string[];
  date: string;
}

export interface Change {
  owner: string;
  attribute: string;
  from: string;
  to?: string;
}

/** All that is known of one user: a fold over the readings of their messages. */
export interface Profile {
  turn: number;
  facts: Fact[];
  /** The most recently mentioned comes last. */
  beings: Being[];
  changes: Change[];
  /** The date of the last message that came with one. */
  today?: string;
  events: DatedEvent[];
}

export const USER = "";

export function emptyProfile(): Profile {
  return { turn: 0, facts: [], beings: [], changes: [], events: [] };
}

export function copyProfile({ facts, beings, changes, events, ...rest }: Profile): Profile {
  const copy = <T>(items: T[]): T[] => items.map((item) => ({ ...item }));
  return {
    ...rest,
    facts: copy(facts),
    beings: copy(beings),
    changes: copy(changes),
    events: [...events],
  };
}

export function currentFacts(profile: Profile, owner: string, attribute: string): Fact[] {
  return profile.facts.filter((f) => f.current && f.owner === owner && f.attribute === attribute);
}

export function nameOf(profile: Profile, owner: string): string | undefined {
  return currentFacts(profile, owner, "name")[0]?.value;
}

/** The relation in a being's id. */
export function relationIn(owner: string): string {
  return owner.replace(/_\d+$/, "");
}

export function keyOf({ owner, attribute }: Pick<Fact, "owner" | "attribute">): string {
  if (owner === USER) return `${categoryOf(attribute)}/${attribute}`;
  return `${isAnimal(relationIn(owner)) ? "pets" : "relationships"}/${owner}_${attribute}`;
}

/** Starts at 0.7, and each further mention halves the doubt that is left. */
function confidenceOf({ mentions }: Fact): number {
  return Math.round((1 - 0.3 / 2 ** (mentions - 1)) * 1e4) / 1e4;
}

export function memoryOf(profile: Profile): Memory {
  const people = profile.beings.filter(({ relation }) => !isAnimal(relation));
  return {
    facts: profile.facts.map((fact) => ({
      key: keyOf(fact),
      value: fact.value,
      confidence: confidenceOf(fact),
      current: fact.current,
    })),
    people: people
      .toSorted((a, b) => (a.id < b.id ? -1 : 1))
      .map(({ id, relation }) => ({
        relation,
        name: nameOf(profile, id),
        facts: [...new Set(profile.facts.filter((f) => f.current && f.owner === id).map(keyOf))],
      })),
    changes: profile.changes.map((c) => ({ key: keyOf(c), from: c.from, to: c.to })),
  };
}
