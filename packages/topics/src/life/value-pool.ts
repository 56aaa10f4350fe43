import type { Random } from "@doubleblind/core/internal";

/** The opening letters of each word, by which "Maria" and "Marianne" count as the same. */
function rootsOf(value: string): string[] {
  const plain = value.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replaceAll("ı", "i");
  return plain.split(/[^\p{L}\p{N}]+/u).map((word) => word.slice(0, 4));
}

/** Deals out the values of one life. No two share a word, so none can be taken for another. */
export class ValuePool {
  readonly #random: Random;
  readonly #used: Set<string>;

  /** No value will be like one of the `reserved` words. */
  constructor(random: Random, reserved: readonly string[]) {
    this.#used = new Set(reserved.flatMap(rootsOf));
    this.#random = random;
  }

  /** An unused choice, or nothing when they have run out. */
  draw(choices: readonly string[]): string | undefined {
    const start = this.#random.int(0, choices.length - 1);
    for (let step = 0; step < choices.length; step++) {
      const value = choices[(start + step) % choices.length] ?? "";
      const roots = rootsOf(value);
      if (roots.some((root) => this.#used.has(root))) continue;
      for (const root of roots) this.#used.add(root);
      return value;
    }
    return undefined;
  }

  /** For the first few values of a life, which cannot have run out. */
  take(choices: readonly string[]): string {
    const value = this.draw(choices);
    if (value === undefined) throw new RangeError("A life ran out of values at its start.");
    return value;
  }
}
