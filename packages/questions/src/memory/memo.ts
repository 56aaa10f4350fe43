const MOST = 200;
const LONGEST_KEY = 2000;

/** Remembers recent results for each owner, so that the trials of a scenario share their work. */
export class Memo<T> {
  readonly #known = new WeakMap<object, Map<string, { value: T }>>();

  get(owner: object, key: string, compute: () => T): T {
    const results = this.#known.get(owner) ?? new Map<string, { value: T }>();
    const known = results.get(key);
    if (known) return known.value;
    if (results.size >= MOST) results.clear();
    const value = compute();
    if (key.length <= LONGEST_KEY) this.#known.set(owner, results.set(key, { value }));
    return value;
  }
}
