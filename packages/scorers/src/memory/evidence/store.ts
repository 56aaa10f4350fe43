import type { Held, MemoryHistory, StoredChange, StoredPerson } from "@doubleblind/core";
import { contentWords, mentionsValue } from "@doubleblind/match";
import {
  type FactValue,
  isProperName,
  labelled,
  Memo,
  type Owner,
  type ScenarioFacts,
  type Statement,
  type StoredText,
  type Subject,
  subjectOf,
  termsOf,
  type UserMessages,
  WordIndex,
} from "@doubleblind/questions/internal";
import { addTo, groupBy } from "../../group-by.js";
import { type Entry, entriesOf, isCurrent, isKept } from "./entries.js";

const MOST_RELATED = 3;
const FEW = 5;
const WHOLE_LISTING = 6000;

const subjects = new Memo<Subject>();

/** Two keys with one slot name the same thing, as `home/town` and `location/city` do. */
function slotOf({ key, owner, attributes, past }: Subject): string {
  const last = attributes.at(-1);
  const single = last !== undefined && !/^(like|dislike|goal|visit|allergy|work)$/.test(last);
  return single ? `${owner.toSorted().join(" ")}/${last}/${past}` : key;
}

/** Keyless memories that differ only in how they end: "Dog is called Rex", "Dog is called Max". */
const patternOf = ({ subject, text, heading }: Entry): string =>
  (heading === undefined && subject.key) ||
  `~${text.slice(0, 200).replace(/(?: \p{Lu}\S*)+$|(?:^| )\S+$/u, "")}`;

/** A target's memory over time, indexed so that each fact looks only at what could concern it. */
export class Store {
  readonly entries: Entry[];
  readonly people: Held<StoredPerson>[] | undefined;
  readonly #listed: Held<StoredChange>[];
  readonly offers: { confidence: boolean; history: boolean };
  readonly #byWord: WordIndex<Entry>;
  readonly #bySlot: Map<string, Entry[]>;
  readonly #changes: WordIndex<Held<StoredChange>>;
  readonly #changesBySlot: Map<string, Held<StoredChange>[]>;
  #reworded: WordIndex<Entry> | undefined;
  #whole: Set<string> | undefined;
  #byPattern: Map<string, Entry[]> | undefined;

  constructor(
    { facts, people, changes }: MemoryHistory,
    private readonly scenario: ScenarioFacts,
    private readonly messages: UserMessages,
  ) {
    const links = new Map<string | undefined, Owner>();
    for (const { entry } of people ?? []) {
      for (const key of entry.facts ?? []) links.set(key, this.subjectOf(entry.relation).owner);
    }
    this.entries = entriesOf(facts, messages, ({ key, value }, statement) =>
      this.file(key, value, links.get(key), statement),
    );
    this.people = people;
    this.#listed = changes ?? [];
    this.offers = {
      confidence: facts.some(({ entry }) => entry.confidence !== undefined),
      history: changes !== undefined || facts.some(({ entry }) => entry.current !== undefined),
    };
    this.#byWord = new WordIndex(this.entries, ({ text }) => contentWords(text));
    this.#bySlot = new Map();
    for (const entry of this.entries)
      if (entry.subject.key) addTo(this.#bySlot, slotOf(entry.subject), entry);
    this.#changes = new WordIndex(changes ?? [], ({ entry }) => contentWords(entry.to ?? ""));
    this.#changesBySlot = groupBy(changes ?? [], ({ entry }) => slotOf(this.subjectOf(entry.key)));
  }

  subjectOf(key = ""): Subject {
    return subjects.get(this.scenario, key, () => subjectOf(key, this.scenario.people));
  }

  file(key: string | undefined, value: string, linked?: Owner, statement?: Statement): StoredText {
    const { text = value, heading, before } = statement ?? {};
    // The key of a whole profile, such as `summary`, says nothing of each statement in it.
    const own = this.subjectOf(key);
    const telling = !statement || own.owner.length + own.attributes.length > 0;
    const label = [telling ? key : undefined, heading].filter(Boolean).join("/");
    const identity = [label, linked, before, text].join("\0");
    return { identity, key, text, heading, before, subject: this.subjectOf(label), linked };
  }

  /**
   * The memories that may hold a value in other words: they have words that the user never said,
   * and share some with the fact, or were stored when it was told.
   */
  related(value: FactValue, told: readonly number[]): Entry[] {
    if (isProperName(value) && !/\d/.test(value.version.value)) return [];
    const isNew = (term: string): boolean => term !== "user" && !this.messages.hasTerm(term);
    const termsIn = (entry: Entry): string[] => [...termsOf(labelled(entry)), `@${entry.since}`];
    this.#reworded ??= new WordIndex(
      this.entries.filter((entry) => isCurrent(entry) && termsOf(entry.text).some(isNew)),
      termsIn,
    );
    const wanted = [
      ...value.cues,
      ...termsOf(value.values.join(" ")),
      ...told.map((turn) => `@${turn}`),
    ];
    const shared = (entry: Entry): number =>
      termsIn(entry).filter((term) => wanted.includes(term)).length;
    return [...this.#reworded.candidates(this.entries.length <= FEW ? [[]] : [wanted])]
      .sort((a, b) => shared(b) - shared(a))
      .slice(0, MOST_RELATED);
  }

  /** The last snapshot as text. If it is long, only the `relevant` entries. */
  listing(relevant: readonly Entry[]): string {
    const line = (entry: Entry): string =>
      `${labelled(entry)}${entry.retired ? " [marked as no longer true]" : ""}`;
    this.#whole ??= [
      ...this.entries
        .filter(isKept)
        .map((entry) => (entry.text === entry.stored ? line(entry) : entry.stored)),
      ...this.#listed
        .filter(isKept)
        .map(({ entry }) => `${entry.key ?? "A fact"} changed from ${entry.from} to ${entry.to}`),
    ].reduce((lines, one) => lines.add(one), new Set<string>());
    const whole = [...this.#whole];
    const short = whole.reduce((sum, { length }) => sum + length, 0) <= WHOLE_LISTING;
    return (short ? whole : relevant.map(line)).join("\n") || "(nothing)";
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
    this.#byPattern ??= groupBy(this.entries.filter(isCurrent), patternOf);
    return this.#byPattern.get(patternOf(entry)) ?? [];
  }
}

function withFew<T>(found: Set<T>, more: readonly T[] = []): Set<T> {
  if (more.length <= 32) for (const item of more) found.add(item);
  return found;
}
