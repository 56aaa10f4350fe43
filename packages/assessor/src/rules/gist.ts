import type { AnswerKey } from "./answer-key.js";
import { substitutes } from "./substitution.js";
import { isRelation, type Statement } from "./terms.js";
import { leavesBlank } from "./vague.js";

const COVERAGE = 0.6;
/** The share of the words taken from a question that must be the answer's, where it holds that. */
const CHOSEN = 0.6;

/** The longer a reference, the smaller the share of it that a right answer keeps. Two words may be chance. */
const neededOf = (words: number): number =>
  words <= 4 ? Math.min(2, words) : Math.max(3, Math.floor(Math.sqrt(words)));

const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

const isTelling = ({ title }: AnswerKey, stem: string): boolean =>
  !isRelation(stem) && !title.has(stem);

const wordsOf = (key: AnswerKey): string[] =>
  [...key.reference.stems].filter((stem) => isTelling(key, stem));

const sharedWith = (key: AnswerKey, claim: Statement): number =>
  wordsOf(key).filter((stem) => claim.stems.has(stem)).length;

/** Most of the reference's telling words, which meet a criterion whatever the question was. */
function covering(key: AnswerKey, claims: Statement[], heard: ReadonlySet<string>): Statement[] {
  const secrets = [...key.secrets];
  const sources = claims.filter(
    ({ stems }) =>
      secrets.filter(([stem]) => stems.has(stem) && !heard.has(stem)).length >=
      Math.min(2, secrets.length),
  );
  // An interviewer may use one of these words by chance, so most need be the student's, not all.
  const told = secrets.filter(([stem]) => sources.some(({ stems }) => stems.has(stem)));
  if (told.filter(([stem]) => heard.has(stem)).length > told.length / 3) return [];
  const weight = sum(told.map(([, worth]) => worth));
  return weight > 0 && weight >= sum([...key.secrets.values()]) * COVERAGE ? sources : [];
}

/** To the question in hand fewer words will do, if one of them is the student's own. */
function rewording(key: AnswerKey, claims: Statement[], heard: ReadonlySet<string>): Statement[] {
  const { reference, secrets, given, others } = key;
  const sources = claims.filter((claim) => {
    const shared = sharedWith(key, claim);
    return shared > 0 && others.every((other) => sharedWith(other, claim) <= shared);
  });
  const said = sources.flatMap(({ terms }) => terms);
  const echoed = reference.terms.filter((ours) =>
    said.some(({ stem, negated }) => stem === ours.stem && negated === ours.negated),
  );
  const words = wordsOf(key);
  const kept = words.filter(
    (word) => echoed.some(({ stem }) => stem === word) && (given.has(word) || !heard.has(word)),
  );
  if (kept.length < neededOf(words.length)) return [];
  if (secrets.size > 0) return kept.some((stem) => secrets.has(stem)) ? sources : [];

  // The question holds its answer, as "Is it A or B?" does. To repeat it all is to choose nothing.
  const borrowed = [...given].filter(
    (word) => isTelling(key, word) && sources.some(({ stems }) => stems.has(word)),
  );
  const chosen = kept.length >= Math.max(words.length * COVERAGE, borrowed.length * CHOSEN);
  return chosen && !sources.some(({ text }) => /\bor\b/i.test(text)) ? sources : [];
}

/** The claims that give the gist of a reference which has no number or name. None, if they fall short. */
export function gistOf(
  key: AnswerKey,
  claims: readonly Statement[],
  heard: ReadonlySet<string>,
): Statement[] {
  const blankAllowed = leavesBlank(key.reference.text);
  const firm = claims.filter(
    (claim) => !substitutes(key, claim) && (blankAllowed || !leavesBlank(claim.text)),
  );
  const whole = covering(key, firm, heard);
  return whole.length > 0 || !key.asked ? whole : rewording(key, firm, heard);
}
