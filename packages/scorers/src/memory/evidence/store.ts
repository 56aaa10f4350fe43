import type {
  Held,
  MemoryHistory,
  StoredChange,
  StoredFact,
  StoredPerson,
} from "@doubleblind/core";
import { contentWords, mentionsValue } from "@doubleblind/match";
import {
  type FactValue,
  Memo,
  type Owner,
  type ScenarioFacts,
  type StoredText,
  type Subject,
  subjectOf,
  WordIndex,
} from "@doubleblind/questions/internal";
import { addTo, groupBy } from "../../group-by.js";

/** One stored value over the whole conversation, however its confidence moved. */
export interface Entry extends StoredText {
  key?: string;
  /** The target marks it as no longer true. */
  retired: boolean;
  /** Each state that it has had, oldest first. */
  spans: Held<StoredFact>[];
  since: number;
  /** Absent if it is in the last snapshot. */
  until?: number;
  confidence?: number;
}

const subjects = new Memo<Subject>();

export const isKept = ({ until }: { until?: number }): boolean => until === undefined;

/** Two keys with one slot name the same thing, as `home/town` and `location/city` do. */
function slotOf({ key, owner, attributes, past }: Subject): string {
  const last = attributes.at(-1);
  const single = last !== undefined && !/^(like|dislike|goal|visit|allergy|work)$/.test(last);
  return single ? `${owner.toSorted().join(" ")}/${last}/${past}` : key;
}

/** Keyless memories that differ only in how they end: "Dog is called Rex", "Dog is called Max". */
const patternOf = ({ subject, text }: Entry): string =>
  subject.key || `~${text.slice(0, 200).replace(/(?: \p{Lu}\S*)+$|(?:^| )\S+$/u, "")}`;

/** A target's memory over time, indexed so that each fact looks only at what could concern it. */
export class Store {
  readonly entries: Entry[];
  readonly people: Held<StoredPerson>[] | undefined;
  readonly offers: { confidence: boolean; history: boolean };
  readonly #byWord: WordIndex<Entry>;
  readonly #bySlot: Map<string, Entry[]>;
  readonly #changes: WordIndex<Held<StoredChange>>;
  readonly #changesBySlot: Map<string, Held<StoredChange>[]>;
  #byPattern: Map<string, Entry[]> | undefined;

  constructor(
    { facts, people, changes }: MemoryHistory,
    private readonly scenario: ScenarioFacts,
  ) {
    const links = new Map<string | undefined, Owner>();
    for (const { entry } of people ?? []) {
      for (const key of entry.facts ?? []) links.set(key, this.subjectOf(entry.relation).owner);
    }
    const groups = groupBy(
      facts,
      ({ entry }) => `${entry.current === false}\0${entry.key ?? ""}\0${entry.value}`,
    );
    this.entries = [];
    for (const spans of groups.values()) {
      const [first, last] = [spans[0], spans.findLast(isKept) ?? spans.at(-1)];
      if (!first || !last) continue;
      const { key, value, current, confidence } = last.entry;
      const { identity, text, subject, linked } = this.file(key, value, links.get(key));
      const [since, until, retired] = [first.since, last.until, current === false];
      this.entries.push({
        identity,
        text,
        subject,
        linked,
        key,
        retired,
        spans,
        since,
        until,
        confidence,
      });
    }
    this.people = people;
    this.offers = {
      confidence: facts.some(({ entry }) => entry.confidence !== undefined),
      history: changes !== undefined || facts.some(({ entry }) => entry.current !== undefined),
    };
    this.#byWord = new WordIndex(this.entries, ({ text }) => text);
    this.#bySlot = new Map();
    for (const entry of this.entries)
      if (entry.key) addTo(this.#bySlot, slotOf(entry.subject), entry);
    this.#changes = new WordIndex(changes ?? [], ({ entry }) => entry.to ?? "");
    this.#changesBySlot = groupBy(changes ?? [], ({ entry }) => slotOf(this.subjectOf(entry.key)));
  }

  subjectOf(key = ""): Subject {
    return subjects.get(this.scenario, key, () => subjectOf(key, this.scenario.people));
  }

  file(key: string | undefined, text: string, linked?: Owner): StoredText {
    const identity = `${key ?? ""}\0${linked ?? ""}\0${text}`;
    return { identity, text, subject: this.subjectOf(key), linked };
  }

  /** What is or was filed under a fact's key, or under another name for it. */
  filedUnder({ subject }: FactValue): Entry[] {
    const slots = new Set([slotOf(subject), slotOf(this.subjectOf(subject.key))]);
    return [...slots]
      .flatMap((slot) => this.#bySlot.get(slot) ?? [])
      .filter(
        (entry) => entry.subject.key === subject.key || !this.scenario.keys.has(entry.subject.key),
      );
  }

  /** The entries that could hold a claim's value. */
  candidates(claim: FactValue): Set<Entry> {
    // "NYC" shares no word with "New York City", but it will be in the same slot.
    return withFew(this.#byWord.candidates(claim.words), this.#bySlot.get(slotOf(claim.subject)));
  }

  /** Whether the last snapshot holds one of the values anywhere. */
  mentions(values: readonly string[]): boolean {
    const entries = [...this.#byWord.candidates(values.map(contentWords))];
    return entries.some((entry) => isKept(entry) && mentionsValue(entry.text, values).matched);
  }

  /** The change records that could lead to a claim's value. */
  changesTo(claim: FactValue): Set<Held<StoredChange>> {
    return withFew(
      this.#changes.candidates(claim.words),
      this.#changesBySlot.get(slotOf(claim.subject)),
    );
  }

  /** The current entries that compete with this one, itself included. */
  alongside(entry: Entry): Entry[] {
    this.#byPattern ??= groupBy(
      this.entries.filter((one) => isKept(one) && !one.retired),
      patternOf,
    );
    return this.#byPattern.get(patternOf(entry)) ?? [];
  }
}

function withFew<T>(found: Set<T>, more: readonly T[] = []): Set<T> {
  if (more.length <= 32) for (const item of more) found.add(item);
  return found;
}
