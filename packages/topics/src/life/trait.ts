/**
 * One thing that can be true of a person, with all the ways to talk about it. In the wording, `%` is
 * the value, `%a` the value with its article, and `%old` the value before.
 */
export interface Trait {
  key: string;
  /** The relation of the person that it is about. */
  person?: string;
  /** Names the subject in a step's goal: "the dog's name". */
  about: string;
  ask: string;
  /** Gives a fresh value, or nothing when they have run out. */
  draw: () => string | undefined;
  /** Plain statements, fit for a first mention or a later one. The plainest is first. */
  say: readonly [string, ...string[]];
  /** How it can change, and how often in one life. */
  change?: { times: number; news: string; say: readonly string[] };
  /** Someone could get it wrong in passing, and put it right later. */
  slips?: boolean;
  /** Sentences with a value of the same kind that is not the person's own. */
  nearMisses?: readonly string[];
  /** A search that should find it. */
  query?: string;
}

/** Traits that come up in one message. */
export interface Subject {
  goal: string;
  traits: readonly Trait[];
}

/** Fills in a trait's wording. */
export function worded(template: string, value: string, old = ""): string {
  return template.replace(/%old|%a|%/g, (slot) => {
    if (slot === "%old") return old;
    return slot === "%" ? value : `${/^[aeiou]/i.test(value) ? "an" : "a"} ${value}`;
  });
}
