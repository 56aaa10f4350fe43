/** A word in more texts than this tells too little to follow, unless it is a value's rarest. */
const COMMON = 32;

/** Finds the few texts that could hold a value, which keeps long conversations linear. */
export class WordIndex<T> {
  readonly #postings = new Map<string, T[]>();

  constructor(
    private readonly items: readonly T[],
    wordsOf: (item: T) => readonly string[],
  ) {
    for (const item of items) {
      for (const word of new Set(wordsOf(item))) {
        const posting = this.#postings.get(word);
        if (posting) posting.push(item);
        else this.#postings.set(word, [item]);
      }
    }
  }

  has(word: string): boolean {
    return this.#postings.has(word);
  }

  /** The items that share a word with any of the values, each given as its content words. */
  candidates(values: readonly (readonly string[])[]): Set<T> {
    const found = new Set<T>();
    for (const words of values) {
      // A value such as "no" or "IT" is all stop words.
      const lists =
        words.length > 0 ? words.map((word) => this.#postings.get(word) ?? []) : [this.items];
      const rarest = Math.min(...lists.map(({ length }) => length));
      for (const list of lists) {
        if (list.length <= Math.max(COMMON, rarest)) for (const item of list) found.add(item);
      }
    }
    return found;
  }
}
