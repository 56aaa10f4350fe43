import { isAnimal, relationOf } from "../language/relations.js";
import { spaced, stem, terms, words } from "../language/words.js";
import { termsOf } from "./attributes.js";
import { type Fact, nameOf, type Profile, relationIn, USER } from "./profile.js";

/** Ways to ask for an attribute without naming it. The first that fits wins. */
const PHRASINGS: [RegExp, string][] = [
  [/\bhow old\b/, "age"],
  [/\b(?:last|family) name\b|\bsurname\b/, "last_name"],
  [/\b(?:called|named|call me)\b|^who (?:am|is)\b|\bfirst name\b/, "name"],
  [/\b(?:where|which|what)\b.*\b(?:from$|grow up|grew up|born)\b/, "hometown"],
  [/\b(?:state|region|province|county|country)\b/, "region"],
  [/\bfor fun\b|\b(?:free|spare) time\b/, "hobby"],
  [/\b(?:where|who|company)\b.*\bwork(?:s|ing|ed)?\b|\bemploys\b/, "employer"],
  [/\bfor (?:a living|work)\b|\bwork as\b|\bwhat (?:do|does|did) .+ do$|of work\b/, "occupation"],
  [/\b(?:where|city|town)\b.*\b(?:liv(?:e|es|ed|ing)|based|mov(?:e|ed|ing))\b/, "city"],
  [/\bwhere\b.*\bstud(?:y|ied|ying)\b/, "school"],
  [/\bstud(?:y|ies|ied|ying)\b/, "subject"],
  [/^what (?:am|is) .+ learning$/, "learning"],
  [/\bdrink\b|\bbeverage\b/, "favourite_drink"],
  [/\bfeel(?:ing)?\b/, "feeling"],
  [/\b(?:training|saving|aiming|hoping|working towards?|want to|trying to)\b/, "goal"],
  [/\ballergic\b/, "allergy"],
  [/\bspeak\b/, "language"],
  [/\b(?:hate|not like)\b/, "dislikes"],
  [/\b(?:kind|type|sort) of (?:dog|cat)\b/, "breed"],
  [/\b(?:morning person|night owl|early bird)\b/, "chronotype"],
];
const PAST = /\b(?:used? to|before|previous(?:ly)?|former(?:ly)?|old (?!is|am|are))\b/;
const OVERVIEW = /\b(?:know|remember|tell me|told you|say|said) about\b/;
/** The noun phrase that is asked for, as in "my car's colour" or "which team". */
const SOUGHT =
  /\b(?:my|which|what)((?: (?!(?:is|are|was|am|do|does|did|have|has|i|my|called|named|again|these|right|at|in|for|to|live|lives|work|works|study|like|from)\b)\S+)+)/g;
const VAGUE = new Set(
  terms("kind type sort previous former old new best little big younger older"),
);

function ownersIn(profile: Profile, question: string): string[] {
  const said = spaced(question);
  const named = profile.beings.filter(({ id }) => said.includes(spaced(nameOf(profile, id) ?? "")));
  if (named.length > 0) return named.map(({ id }) => id);
  const relation = (question.replace(/guinea pig/i, "guinea-pig").match(/[\p{L}-]+/gu) ?? [])
    .map((word) => relationOf(word) ?? relationOf(word.replace(/s$/, "")))
    .find(Boolean);
  if (!relation) return /\b(?:I|me|my|we|our)\b/i.test(question) ? [USER] : [];
  return profile.beings
    .filter((b) => b.relation === relation || (relation === "pet" && isAnimal(b.relation)))
    .map(({ id }) => id);
}

/** The facts that answer a question. None means that the answer is not known. */
export function lookUp(profile: Profile, question: string): Fact[] {
  const text = words(question).join(" ");
  const owners = ownersIn(profile, question);
  const current = !PAST.test(text);
  const facts = profile.facts.filter((f) => owners.includes(f.owner) && f.current === current);

  // In "my sister's dog", the second relation is part of what is asked.
  const [, ...theirs] = new Set(words(text).flatMap((word) => relationOf(word) ?? []));
  const owned = /'s /.test(question) ? theirs.map(stem) : [];
  const ownerWords = owners.flatMap((id) =>
    words(`${relationIn(id)} ${nameOf(profile, id) ?? ""}`),
  );
  const meaningful = (phrase: string): string[] => {
    const rest = words(phrase).filter(
      (word) => !relationOf(word.replace(/(?<!s)s$/, "")) && !ownerWords.includes(word),
    );
    return terms(rest.join(" ")).filter((term) => !VAGUE.has(term));
  };
  const asked = meaningful(text);
  if (OVERVIEW.test(text) && asked.length === 0) return facts;

  const phrased = PHRASINGS.find(([pattern]) => pattern.test(text))?.[1];
  const sought = [...text.matchAll(SOUGHT)]
    .flatMap((match) => meaningful(match[1] ?? ""))
    .filter((term) => term !== stem("first") && term !== stem("favourite"));

  const scoreOf = (fact: Fact): number => {
    const labels = termsOf(fact.attribute);
    if (!owned.every((term) => labels.includes(term))) return 0;
    if (phrased === "last_name" && fact.attribute === "name") return Number(/ /.test(fact.value));
    const covered = [...labels, ...terms(fact.value)];
    // Without this, "my car's name" would be answered with the user's own.
    if (!sought.every((term) => covered.includes(term))) return 0;
    const own = terms(fact.attribute).filter((term) => term !== stem("favourite"));
    const hits = asked.filter((term) => covered.includes(term)).length;
    const whole = own.every((term) => asked.includes(term) || (phrased && term === stem(phrased)));
    if (own.length > 1 && whole) return hits + 3;
    if (phrased) return fact.attribute === phrased ? 2 : 0;
    const partial = own.length > 1 && hits < 2;
    return hits === 0 || (!whole && (partial || hits < asked.length)) ? 0 : hits + Number(whole);
  };
  const scores = facts.map(scoreOf);
  const best = Math.max(0, ...scores);
  return best === 0 ? [] : facts.filter((_, index) => scores[index] === best);
}
