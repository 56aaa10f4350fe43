import type { MemoryScenario } from "@doubleblind/core";
import { factHistories } from "@doubleblind/core/internal";
import { covers, PAST_LABELS, RELATIONS, SOMEONE } from "@doubleblind/match/internal";
import { ATTRIBUTES, familyOf, OTHERS, wordsOf } from "./attributes.js";

/** Whose fact it is, as relations: none for the user, and `neighbour, dog` for a neighbour's dog. */
export type Owner = readonly string[];

/** What a key says that a fact is about. */
export interface Subject {
  /** The key's words, so that `pets/dog_name` and `pets.dogName` are one key. */
  key: string;
  words: readonly string[];
  owner: Owner;
  /** The names of the scenario's people that the key holds. */
  names: readonly string[];
  attributes: readonly string[];
  past: boolean;
}

/** Who is in a scenario. */
export interface People {
  /** The relation that a word stands for, the scenario's own words included. */
  relations: ReadonlyMap<string, string>;
  /** Whose name a word is part of. */
  names: ReadonlyMap<string, Owner>;
}

/** Without repeats, and without "pet" beside "dog". */
export const narrowest = (owner: Owner): Owner =>
  [...new Set(owner)].filter((broad) => !owner.some((narrow) => covers(broad, narrow)));

export function isSameOwner(a: Owner, b: Owner): boolean {
  const within = (some: Owner, others: Owner): boolean =>
    some.every((one) => others.some((o) => o === one || covers(o, one) || covers(one, o)));
  return within(a, b) && within(b, a);
}

export const sharesFamily = (a: readonly string[], b: readonly string[]): boolean =>
  a.some((one) => b.some((other) => familyOf(one) === familyOf(other)));

function attributesIn(words: readonly string[]): string[] {
  const found = words.flatMap((word, index) =>
    word === "name" && /^(last|family)$/.test(words[index - 1] ?? "")
      ? "surname"
      : (ATTRIBUTES.get(word) ?? []),
  );
  return [...new Set(found)];
}

/** In `pets/axolotl_name`, the word before the attribute is the owner, known to us or not. */
function unlistedOwner(words: readonly string[]): string | undefined {
  const [category = "", owner = "", attribute = ""] = words;
  const plain = /^\p{L}{3,}$/u.test(owner) && !/^(first|last|full|other)$/.test(owner);
  const fits = OTHERS.has(category) && words.length === 3 && ATTRIBUTES.has(attribute);
  return fits && plain && !ATTRIBUTES.has(owner) && !OTHERS.has(owner) ? owner : undefined;
}

const ONLY_AN_ID = /^(?:fact|mem|memory|item|note|[a-z])?[\W_]*(?:\d+|(?=.*\d)[\da-f-]{8,})?$/i;

export function subjectOf(key: string, people: People, person = ""): Subject {
  const words = ONLY_AN_ID.test(key) ? [] : wordsOf(key);
  const all = [...words, ...wordsOf(person)];
  const names = all.filter((word) => people.names.has(word));
  const attributes = attributesIn(words);
  let owner = narrowest(all.flatMap((word) => people.relations.get(word) ?? []));
  if (owner.every((relation) => relation === "pet")) {
    const unlisted = unlistedOwner(words);
    if (names.length > 0) owner = narrowest(names.flatMap((name) => people.names.get(name) ?? []));
    else if (unlisted) owner = [unlisted];
  }
  const aboutOthers = OTHERS.has(words[0] ?? "") && attributes.length > 0 && words.length > 1;
  if (owner.length === 0 && aboutOthers && !attributes.includes("surname")) owner = [SOMEONE];
  const past = words.some(
    (word, at) => PAST_LABELS.has(word) && !/^years?$/.test(words[at - 1] ?? ""),
  );
  return { key: words.join(" "), words, owner, names, attributes, past };
}

/** Whether a key is that of somebody's name: `sister_name`, or just `sister`. */
export const isName = ({ attributes, owner, words }: Subject): boolean =>
  owner.length > 0 &&
  (attributes.includes("name") ||
    words.every((word) => RELATIONS.has(word) || OTHERS.has(word) || word === "best"));

export function peopleOf(scenario: MemoryScenario): People {
  const relations = new Map(RELATIONS);
  const names = new Map<string, Owner>();
  const facts = [...factHistories(scenario).values()].flat();
  for (const { key, person } of facts) {
    const words = wordsOf(person ?? "");
    const word = words.at(-1) ?? unlistedOwner(wordsOf(key));
    if (word && ![...words, word].some((one) => relations.has(one))) relations.set(word, word);
  }
  const ownNames = new Set(wordsOf(scenario.persona.name));
  for (const { key, person, value } of facts) {
    const subject = subjectOf(key, { relations, names: new Map() }, person);
    if (!isName(subject)) continue;
    // The first word only: a family shares its surname, and the user may share it too.
    const name = wordsOf(value).find((word) => word.length > 2 && !ownNames.has(word));
    if (name && !ATTRIBUTES.has(name) && !RELATIONS.has(name)) names.set(name, subject.owner);
  }
  return { relations, names };
}
