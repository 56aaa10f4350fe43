import { contentWords } from "@doubleblind/match";
import { ATTRIBUTES, termsOf } from "../facts/attributes.js";
import type { FactValue } from "../facts/fact-value.js";
import type { ScenarioFacts } from "../facts/scenario-facts.js";
import { type Subject, sharesFamily } from "../facts/subject.js";
import type { Attribution } from "./attribution.js";
import type { Surroundings } from "./plain.js";

/** A value that was found under `key`, set against the `fact` that it may be. */
export interface Filing {
  key: Subject;
  fact: Subject;
  said: Attribution;
  /** The text is the value and nothing more. */
  bare: boolean;
  /** What kind of thing the key, or failing that the sentence, says that it is. */
  kinds: readonly string[];
  /** The key or the sentence has a word for this kind of fact. */
  related: boolean;
}

export function kindsOf(
  key: Subject,
  { subject: fact, cues }: FactValue,
  { lead, tail }: Attribution,
  { near }: Surroundings,
): Pick<Filing, "kinds" | "related"> {
  const kindsIn = (words: readonly string[]): string[] =>
    words.flatMap((word) => ATTRIBUTES.get(word) ?? []);
  const close = kindsIn(near.map(({ word }) => word));
  const said = close.length > 0 ? close : kindsIn(lead);
  if (tail.slice(0, 3).includes("old")) said.push("age");
  // A fact of no known kind is known by the words of its key and its question.
  const words = [...key.words, ...lead, ...tail];
  const named =
    fact.attributes.length > 0
      ? words.includes(fact.words.at(-1) ?? "")
      : termsOf(words.join(" ")).some((term) => cues.has(term));
  return {
    kinds: key.attributes.length > 0 ? key.attributes : said,
    related: named || sharesFamily([...key.attributes, ...said], fact.attributes),
  };
}

/** Anything may be filed under "likes", so that tells against nothing. */
export const isAnotherKind = ({ kinds, fact, related }: Filing): boolean =>
  !related && [kinds, fact.attributes].every((some) => some.some((kind) => kind !== "like"));

type Mistake = (filing: Filing, scenario: ScenarioFacts) => boolean;

/** One friend's fact under another friend's name. */
const anotherPerson: Mistake = ({ key, fact }) =>
  key.names.length > 0 &&
  fact.names.length > 0 &&
  !key.names.some((name) => fact.names.includes(name));

const isAversion = (kind: string): boolean => kind === "dislike" || kind === "allergy";

const oppositeTaste: Mistake = ({ kinds, fact }) =>
  fact.attributes.some(isAversion)
    ? kinds.includes("like") && !kinds.some(isAversion)
    : kinds.includes("dislike");

/** A birthplace is not where one lives, but `dog_name: Biscuit, a beagle` does give the breed. */
const anotherKindOfKey: Mistake = (filing) =>
  (filing.key.attributes.length > 0 || /^(origin|visit)$/.test(filing.kinds.at(-1) ?? "")) &&
  isAnotherKind(filing) &&
  (filing.bare || !filing.kinds.some((kind) => /^(name|age|breed)$/.test(kind)));

/** The key of another of the scenario's facts. First and last names may be filed together. */
const anotherFact: Mistake = ({ key, fact, bare }, { keys }) =>
  bare &&
  keys.has(key.key) &&
  key.past === fact.past &&
  ![key, fact].every(({ attributes }) => sharesFamily(attributes, ["name"]));

/** A number that the key or the sentence gives to something else, as in `shoe_size: 41`. */
const anotherNumber: Mistake = ({ key, said, bare, related }, { people }) => {
  if (related) return false;
  const words = bare ? key.words : [...said.lead, ...said.tail];
  const labels = words.filter(
    (word) =>
      !people.relations.has(word) &&
      !people.names.has(word) &&
      !/^(\d+|.|fact|memory|id|user)$/.test(word),
  );
  return key.attributes.length > 0 || contentWords(labels.join(" ")).length > 0;
};

const MISTAKES = [anotherPerson, oppositeTaste, anotherKindOfKey, anotherFact];

/** Whether a value of the right owner is held as some other thing about them. */
export function isMisfiled(filing: Filing, value: string, scenario: ScenarioFacts): boolean {
  const mistakes = /\p{L}/u.test(value) ? MISTAKES : [...MISTAKES, anotherNumber];
  return mistakes.some((mistake) => mistake(filing, scenario));
}
