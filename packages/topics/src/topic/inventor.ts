import type { Random } from "@doubleblind/core/internal";
import { wordSource } from "./invented-words.js";

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** Numbers that people reach for when they guess. */
const FAVOURITES = new Set([14, 16, 18, 21, 24, 28, 32, 36, 42, 48, 52, 64, 72, 99, 101, 128, 144]);
const isGuessable = (value: number): boolean =>
  value < 13 || value % 5 === 0 || FAVOURITES.has(value);

/** Makes up the names and numbers of one lesson, and never the same one twice. */
export class Inventor {
  /** The word in the title, in lower case. */
  readonly subject: string;
  /** The word in the title, as a proper name. */
  readonly title: string;
  /** A common noun. */
  readonly word: () => string;
  /** False once a worked-out number has repeated another or come out round: draw the lesson again. */
  sound = true;

  readonly #random: Random;
  readonly #numbers = new Set<number>();

  constructor(random: Random, subject: string) {
    this.#random = random;
    this.subject = subject;
    this.title = capitalised(subject);
    this.word = wordSource(random, subject);
  }

  /** A proper name. */
  name(): string {
    return capitalised(this.word());
  }

  pick<T>(items: readonly T[]): T {
    return this.#random.pick(items);
  }

  /** A number that is neither round nor used elsewhere in the lesson. */
  number(min: number, max: number): number {
    let value = this.#random.int(min, max);
    while (isGuessable(value) || this.#numbers.has(value)) value++;
    return this.derived(value);
  }

  /** The first choice whose worked-out numbers are all usable, which are then recorded. */
  fitting<T>(choices: readonly T[], numbersOf: (choice: T) => number[]): T {
    const usable = (value: number): boolean => !isGuessable(value) && !this.#numbers.has(value);
    const choice = choices.find((each) => numbersOf(each).every(usable)) ?? this.pick(choices);
    for (const value of numbersOf(choice)) this.derived(value);
    return choice;
  }

  /** Records a number that follows from others. */
  derived(value: number): number {
    if (isGuessable(value) || this.#numbers.has(value)) this.sound = false;
    this.#numbers.add(value);
    return value;
  }
}
