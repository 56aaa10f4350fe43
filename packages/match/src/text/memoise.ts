const ENTRY_OVERHEAD = 16;

/**
 * Remembers recent results, for about twice `budget` characters of keys. Two generations give
 * nearly least-recently-used eviction with no bookkeeping on a hit.
 */
export function memoise<T>(budget: number, compute: (key: string) => T): (key: string) => T {
  let young = new Map<string, T>();
  let old = new Map<string, T>();
  let spent = 0;
  return (key) => {
    const hit = young.get(key);
    if (hit !== undefined) return hit;
    const value = old.get(key) ?? compute(key);
    if (spent > budget) {
      old = young;
      young = new Map();
      spent = 0;
    }
    young.set(key, value);
    spent += key.length + ENTRY_OVERHEAD;
    return value;
  };
}
