import type { AnswerKey } from "./answer-key.js";
import { isRelation, type Statement } from "./terms.js";

/** With more of a reference missing than this, a claim is no copy of it. */
const MOST_MISSING = 0.5;

/** The reference with one stretch replaced, which is how a misconception usually reads. */
export function substitutes(
  { reference, secrets, about, given }: AnswerKey,
  claim: Statement,
): boolean {
  const [ours = [], theirs = []] = [reference, claim].map(({ terms }) =>
    terms.map(({ stem }) => stem).filter((stem) => !isRelation(stem)),
  );
  const from = ours.findIndex((stem) => !claim.stems.has(stem));
  const to = ours.findLastIndex((stem) => !claim.stems.has(stem)) + 1;
  const missing = ours.slice(from, to);
  if (from < 0 || missing.some((stem) => claim.stems.has(stem))) return false;
  if (!missing.some((stem) => secrets.get(stem) === 1)) return false;
  if (missing.length > ours.length * MOST_MISSING) return false;
  // A clause that is left out whole has not been altered.
  const clause = reference.terms.find(({ stem }) => stem === missing[0])?.clause;
  if (!reference.terms.some((term) => term.clause === clause && claim.stems.has(term.stem)))
    return false;
  const slot = from > 0 ? theirs.lastIndexOf(ours[from - 1] ?? "") + 1 : 0;
  const filling = theirs[slot];
  return filling !== undefined && !about.has(filling) && !given.has(filling);
}
