import { contentWords } from "@doubleblind/match";
import { ATTRIBUTES } from "../facts/attributes.js";
import type { ScenarioFacts } from "../facts/scenario-facts.js";
import { type Subject, sharesFamily } from "../facts/subject.js";
import type { Attribution } from "./attribution.js";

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
  fact: Subject,
  { lead, tail }: Attribution,
): Pick<Filing, "kinds" | "related"> {
  const cues = lead.flatMap((word) => ATTRIBUTES.get(word) ?? []);
  if (tail.slice(0, 3).includes("old")) cues.push("age");
  const leaf = fact.words.at(-1) ?? "";
  return {
    kinds: key.attributes.length > 0 ? key.attributes : cues,
    related:
      sharesFamily([...key.attributes, ...cues], fact.attributes) ||
      [key.words, lead, tail].some((words) => words.includes(leaf)),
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

const oppositeTaste: Mistake = ({ kinds, fact }) =>
  fact.attributes.includes("dislike")
    ? kinds.includes("like") && !kinds.includes("dislike")
    : kinds.includes("dislike");

/** A birthplace is not where one lives, but `dog_name: Biscuit, a beagle` does give the breed. */
const anotherKindOfKey: Mistake = (filing) =>
  filing.key.attributes.length > 0 &&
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
