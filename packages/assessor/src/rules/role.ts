import { specifics, statesValue } from "@doubleblind/match";
import type { AnswerKey } from "./answer-key.js";
import { isNumber, isRelation, type Statement, stemsOf, type Term } from "./terms.js";
import type { Value } from "./values.js";

/** How the words around a value divide: for this criterion, for another, or for none. */
export interface Neighbours {
  support: number;
  rival: number;
  foreign: number;
}

/** The unrelated words that each supporting one can carry. */
const TOLERANCE = 1.5;

export function neighboursOf(key: AnswerKey, terms: readonly Term[]): Neighbours {
  const neighbours = { support: 0, rival: 0, foreign: 0 };
  for (const stem of new Set(terms.map((term) => term.stem))) {
    if (key.title.has(stem) || isRelation(stem) || stem === "1") continue;
    if (key.about.has(stem)) neighbours.support += key.given.has(stem) ? 0.5 : 1;
    else if (key.elsewhere.has(stem)) neighbours.rival += key.given.has(stem) ? 0.5 : 1;
    else if (!key.given.has(stem)) neighbours.foreign += 1;
  }
  return neighbours;
}

/** Denied, or offered as one guess among others. */
function isUnasserted(key: AnswerKey, value: Value, claim: Statement, term: Term): boolean {
  if (term.negated && !key.reference.terms.some(({ negated }) => negated)) return true;
  if (/\b(is|was) (wrong|incorrect|false|a myth|not (it|right|true))\b/i.test(claim.text))
    return true;
  const isGuess = (text: string): boolean => {
    const stated = statesValue(text, [value.text]);
    return !stated.matched && stated.reason === "guessed";
  };
  return isGuess(claim.text) && !isGuess(key.reference.text);
}

/** "37 coins" for "37 days". */
function countsAnotherThing(key: AnswerKey, value: Value, claim: Statement, at: number): boolean {
  const [term, ...rest] = claim.terms.slice(at, at + 3);
  const after = rest.filter(({ clause }) => clause === term?.clause).map(({ stem }) => stem);
  if (!value.unit || after.includes(value.unit.stem)) return false;
  const units = key.values.map(({ unit }) => unit?.stem);
  const following = specifics(claim.text)
    .filter(({ text }) => value.stems.some((stem) => stemsOf(text).has(stem)))
    .map(({ text }) => /^[ -](\p{L}+)/u.exec(claim.text.split(text)[1] ?? "")?.[1] ?? "");
  return [...stemsOf(...following)].some(
    (stem) => !isRelation(stem) && (units.includes(stem) || !key.about.has(stem)),
  );
}

/** Another number for the same thing, or a name with one part changed. */
function hasCompetitor(key: AnswerKey, value: Value, claim: Statement, at: number): boolean {
  const isUnknown = (stem: string): boolean => !key.about.has(stem) && !key.given.has(stem);
  if (value.kind === "name") {
    const names = specifics(claim.text).filter(({ kind }) => kind === "name");
    const stems = names.map(({ text }) => [...stemsOf(text)]);
    const partial = value.parts.some((stem) => !claim.stems.has(stem));
    const altered = (name: string[]): boolean =>
      name.some((stem) => value.stems.includes(stem)) && name.some(isUnknown);
    const strangers = stems.filter((name) =>
      name.every((stem) => isUnknown(stem) && !key.elsewhere.has(stem)),
    );
    return (partial && stems.some(altered)) || strangers.length > 1;
  }
  const { terms } = claim;
  return terms.some(({ stem, negated }, other) => {
    if (!isNumber(stem) || stem === "1" || negated) return false;
    if (!isUnknown(stem) || key.elsewhere.has(stem)) return false;
    const listed = terms.slice(Math.min(at, other), Math.max(at, other)).every((term) => {
      return isNumber(term.stem) || term.stem === value.unit?.stem;
    });
    return listed;
  });
}

/**
 * "Founded by Ana Voss in 1850" answers two criteria, and the words of one are no evidence against
 * the other. Only values of one kind can have been swapped.
 */
function answeredAlongside(key: AnswerKey, value: Value, claim: Statement): Set<string> {
  const isGiven = ({ kind, stems, needed }: Value): boolean =>
    kind !== value.kind && stems.filter((stem) => claim.stems.has(stem)).length >= needed;
  const answered = key.others.filter(({ values }) => values.length > 0 && values.every(isGiven));
  return new Set(
    answered.flatMap(({ about }) => [...about]).filter((stem) => !key.about.has(stem)),
  );
}

/** Is the value, found at term `at`, asserted of the thing that the reference says it of? */
export function playsItsRole(key: AnswerKey, value: Value, claim: Statement, at: number): boolean {
  const term = claim.terms[at];
  if (!term || isUnasserted(key, value, claim, term)) return false;
  if (countsAnotherThing(key, value, claim, at) || hasCompetitor(key, value, claim, at))
    return false;

  const alongside = answeredAlongside(key, value, claim);
  const around = claim.terms.filter(
    ({ stem }) => !value.parts.includes(stem) && stem !== value.unit?.stem && !alongside.has(stem),
  );
  const near = neighboursOf(
    key,
    around.filter(({ clause }) => clause === term.clause),
  );
  if (near.rival > near.support) return false;
  const fits = ({ support, rival, foreign }: Neighbours): boolean =>
    support > 0 && support >= rival && foreign <= support * TOLERANCE;
  const whole = neighboursOf(key, around);
  if (fits(near) || fits(whole)) return true;
  // A bare value takes its role from the question.
  const bare =
    near.foreign + near.rival === 0 && whole.foreign <= 1 && whole.rival <= whole.support;
  return key.asked && bare;
}
