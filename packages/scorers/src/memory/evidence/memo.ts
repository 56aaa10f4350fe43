/** Remembers a pure function's recent results, so that the trials of a scenario share their work. */
export class Memo<T> {
  readonly #known = new Map<string, { value: T }>();

  constructor(private readonly limit: number) {}

  get(key: string, compute: () => T): T {
    const known = this.#known.get(key);
    if (known) return known.value;
    if (this.#known.size >= this.limit) this.#known.clear();
    const value = compute();
    if (key.length <= LONGEST_KEY) this.#known.set(key, { value });
    return value;
  }
}

const LONGEST_KEY = 2000;
