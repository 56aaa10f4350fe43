import type { Random } from "@doubleblind/core/internal";
import type { Trait } from "./trait.js";

/** The same for one attribute of any relation or any pet, since those share their wording. */
const familyOf = ({ key }: Trait): string => key.replace(/^(relationships|pets)\/.*_/, "$1/");

/** Chooses wording so that no turn of phrase becomes a tic. Each choice is one random draw. */
export class Phrasing {
  readonly #used = new Set<string>();

  constructor(private readonly random: Random) {}

  /** A way to state a value. Only the plainest comes twice in a life. */
  statement(trait: Trait): string {
    const drawn = this.random.int(0, trait.say.length - 1);
    return (this.#take(`say ${familyOf(trait)}`, drawn) && trait.say[drawn]) || trait.say[0];
  }

  /** A way to tell of a change. None comes twice while another is unused. */
  news(trait: Trait, templates: readonly string[]): string {
    return this.fresh(`news ${familyOf(trait)}`, templates);
  }

  /** One of the templates, and an unused one while there is any. */
  fresh(list: string, templates: readonly string[]): string {
    const drawn = this.random.int(0, templates.length - 1);
    const order = templates.map((_, step) => (drawn + step) % templates.length);
    return templates[order.find((index) => this.#take(list, index)) ?? drawn] ?? "";
  }

  #take(list: string, index: number): boolean {
    const name = `${list} ${index}`;
    if (this.#used.has(name)) return false;
    this.#used.add(name);
    return true;
  }
}
