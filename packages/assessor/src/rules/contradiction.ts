import type { AnswerKey } from "./answer-key.js";
import { movesAnotherWay } from "./direction.js";
import { oppositesOf } from "./lexicon.js";
import { isRelation, type Statement, type Term } from "./terms.js";
import type { Value } from "./values.js";

const stemsIn = (terms: readonly Term[]): string[] => terms.map(({ stem }) => stem);
const common = (a: readonly string[], b: readonly string[]): number =>
  a.filter((stem) => b.includes(stem)).length;

function sidesOf({ terms }: Statement, pivot: Term): [string[], string[]] {
  const clause = terms.filter((term) => term.clause === pivot.clause);
  const at = clause.indexOf(pivot);
  return [stemsIn(clause.slice(0, at)), stemsIn(clause.slice(at + 1))];
}

/** Have the words on the two sides of a pivot changed places? */
function isCrossed(reference: Statement, ours: Term, claim: Statement, theirs: Term): boolean {
  const [left, right] = sidesOf(reference, ours);
  const [before, after] = sidesOf(claim, theirs);
  const [moved, returned] = [common(left, after), common(right, before)];
  return (
    moved > 0 && returned > 0 && moved + returned > common(left, before) + common(right, after)
  );
}

function flipsPolarity({ reference, secrets }: AnswerKey, claim: Statement): boolean {
  const shared = claim.terms.filter(({ stem }) => secrets.has(stem));
  const denied = reference.terms.filter(({ negated }) => negated);
  if (denied.length === 0) {
    const affirmed = shared.filter(({ negated }) => !negated).length;
    return shared.length > affirmed && shared.length - affirmed >= affirmed;
  }
  if (claim.terms.some(({ negated }) => negated)) {
    // "Oak, never pine" against "pine, never oak".
    const flipped = shared.filter(({ stem, negated }) =>
      reference.terms.every((term) => term.stem !== stem || term.negated !== negated),
    );
    return flipped.some(({ negated }) => negated) && flipped.some(({ negated }) => !negated);
  }
  const affirmed = stemsIn(reference.terms.filter(({ negated }) => !negated));
  const onlyDenied = stemsIn(denied).filter((stem) => !affirmed.includes(stem));
  return common(onlyDenied, [...claim.stems]) >= Math.max(1, onlyDenied.length / 2);
}

function saysTheOpposite({ reference }: AnswerKey, claim: Statement): boolean {
  return reference.terms.some((ours) => {
    if (claim.stems.has(ours.stem)) return false;
    const opposites = oppositesOf(ours.stem).filter((stem) => !reference.stems.has(stem));
    return claim.terms.some((theirs) => {
      if (!opposites.includes(theirs.stem) || theirs.negated !== ours.negated) return false;
      const [left, right] = sidesOf(reference, ours);
      const [before, after] = sidesOf(claim, theirs);
      // "A before B" is "B after A", so a relation is opposed only when its object stays put.
      if (isRelation(ours.stem)) return common(right, after) > common(left, after);
      const related = common([...left, ...right], [...before, ...after]) > 0;
      return related && !isCrossed(reference, ours, claim, theirs);
    });
  });
}

/** "A beat B" for "B beat A", or "A before B" for "B before A". */
function reversesRoles({ reference, values }: AnswerKey, claim: Statement): boolean {
  const names = values.filter(({ kind }) => kind === "name").flatMap(({ stems }) => stems);
  return reference.terms.some((ours) => {
    const theirs = claim.terms.find(({ stem }) => stem === ours.stem);
    if (!theirs || theirs.passive !== ours.passive || names.includes(ours.stem)) return false;
    if (isRelation(ours.stem)) return isCrossed(reference, ours, claim, theirs);
    const [left, right] = sidesOf(reference, ours);
    const [before, after] = sidesOf(claim, theirs);
    const [subject, object] = [left.at(-1) ?? "", right[0] ?? ""];
    if (!names.includes(subject) || !names.includes(object)) return false;
    return before.includes(object) && after.includes(subject);
  });
}

/** The one value of these that shares a clause with the stem. */
function ownerOf(stem: string, { terms }: Statement, values: readonly Value[]): Value | undefined {
  const clauses = terms.filter((term) => term.stem === stem).map(({ clause }) => clause);
  const near = stemsIn(terms.filter(({ clause }) => clauses.includes(clause)));
  const owners = values.filter(({ stems }) => common(stems, near) > 0);
  return owners.length === 1 ? owners[0] : undefined;
}

/** "Heated to 12 and cooled to 80" for "heated to 80 and cooled to 12". */
function swapsValues({ reference, values }: AnswerKey, claim: Statement): boolean {
  return (["number", "name"] as const).some((kind) => {
    const alike = values.filter((value) => value.kind === kind);
    let crossed = 0;
    for (const stem of claim.stems) {
      if (alike.some(({ parts }) => parts.includes(stem))) continue;
      const [ours, theirs] = [ownerOf(stem, reference, alike), ownerOf(stem, claim, alike)];
      if (ours && theirs) crossed += ours === theirs ? -1 : 1;
    }
    return crossed > 0;
  });
}

/** Does the claim use the reference's words to say something that the reference rules out? */
export function contradicts(key: AnswerKey, claim: Statement): boolean {
  return [flipsPolarity, saysTheOpposite, movesAnotherWay, reversesRoles, swapsValues].some(
    (rule) => rule(key, claim),
  );
}
