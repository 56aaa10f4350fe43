import type { NoMatch, ValueMatch } from "../results.js";
import { read } from "../text/passage.js";
import { findExact } from "./find-exact.js";
import { readValue } from "./value.js";

/**
 * Does any of `values` appear in the text at all, even denied, asked about or past? Only a whole
 * value counts, in any equivalent spelling: no part of a name, and no near miss.
 */
export function mentionsValue(text: string, values: readonly string[]): ValueMatch | NoMatch {
  const passage = read(text);
  for (const value of values) {
    const found = findExact(passage, readValue(value));
    const best = found.find(({ certain }) => certain) ?? found[0];
    if (best) return { matched: true, ...passage.quote(best), value, certain: best.certain };
  }
  return { matched: false };
}
