import type { Random } from "@doubleblind/core/internal";
import type { Inventor } from "../topic/inventor.js";
import { choose } from "./prose/wording.js";
import type { Subject } from "./subject.js";
import type { Link, Quantity, Twist } from "./system.js";

/** Makes the pieces of one system, in the words of one subject. */
export class Workshop {
  readonly #measures: Subject["measures"];

  constructor(
    readonly subject: Subject,
    readonly random: Random,
    readonly invent: Inventor,
  ) {
    this.#measures = random.shuffle(subject.measures);
  }

  quantity(): Quantity {
    const measure = this.#measures.pop();
    if (!measure) throw new RangeError(`"${this.subject.name}" has run out of measures.`);
    const [noun, unit, meaning] = measure;
    const usual = this.invent.number(60, 290);
    return { name: `${this.invent.word()} ${noun}`, noun, unit, meaning, usual };
  }

  /** The direction is the toss of a coin, so that common sense cannot give it. */
  link(from: Quantity, to = this.quantity(), gain = this.sign() * this.random.int(2, 6)): Link {
    const part = { word: this.invent.word(), kind: this.random.pick(this.subject.parts) };
    return { from, to, gain, part };
  }

  sign(): number {
    return this.random.pick([1, -1]);
  }

  /** Rising, falling and holding steady are then equally likely. */
  twist(): Twist {
    return this.random.pick([0, -1, -1] as const);
  }

  condition(): string {
    return this.choose(this.random.pick(this.subject.conditions)).replaceAll(
      "NAME",
      this.invent.word(),
    );
  }

  person(): string {
    return this.random.pick(this.subject.people);
  }

  choose(template: string): string {
    return choose(template, this.random);
  }
}
