import { contentWords, mentionsValue, statesValue, type ValueMatch } from "@doubleblind/match";
import { type Attribution, attribute } from "./attribution.js";
import {
  isName,
  isSameOwner,
  narrowest,
  type Owner,
  type Subject,
  sharesFamily,
} from "./subject.js";
import type { Claim, Truth } from "./truth.js";
import { ATTRIBUTES, UNREAL, wordSet } from "./vocabulary.js";

/** A text that a target holds, and what it is filed under. */
export interface Filed {
  /** Equal for texts that read alike. */
  identity: string;
  text: string;
  subject: Subject;
  /** The relation of the person whose record links to it. */
  linked?: Owner;
}

/** How a stored text bears on one value of a fact. */
export interface Reading {
  /** `misfiled`: the value is there, as somebody else's or as another kind of thing. */
  stance: "current" | "past" | "guessed" | "denied" | "misfiled";
  /** False for a match to put to a judge. */
  certain: boolean;
  /** It is plainly about this very fact, which is enough to hold a wrong value against a target. */
  direct: boolean;
  /** The text is the value and nothing more. */
  bare: boolean;
}

/** The value's place in a text, in any stance, unless the words are really another version's. */
export function locate(text: string, claim: Claim, question = claim.question) {
  const stated = statesValue(text, claim.values, { question });
  if (!stated.matched && stated.reason === "absent") return undefined;
  const found = stated.matched ? stated : mentionsValue(text, claim.values);
  if (!found.matched || isRival(text, found, claim)) return undefined;
  const reason = stated.matched ? undefined : stated.reason;
  const stance: Reading["stance"] =
    reason === undefined
      ? "current"
      : reason === "past" || reason === "denied"
        ? reason
        : "guessed";
  return { ...found, stance };
}

/** "Engineer" within "senior engineer", where that is what the fact was or became. */
function isRival(text: string, { start, end, certain }: ValueMatch, { rivals }: Claim): boolean {
  return rivals.some((value) => {
    const rival = mentionsValue(text, [value]);
    if (!rival.matched || rival.start > start || rival.end < end) return false;
    return rival.end - rival.start > end - start || (rival.certain && !certain);
  });
}

function ownersOf({ subject, linked }: Filed, said: Attribution): Owner[] {
  const keyed: Owner[] = [subject.owner];
  if (linked && subject.owner.length === 0)
    keyed.splice(0, subject.attributes.length > 0 ? 0 : 1, linked);
  if (said.owners.length === 0) return keyed;
  return keyed.flatMap((owner) => said.owners.map((inner) => narrowest([...owner, ...inner])));
}

const SELF = wordSet("identity personal profile self me");
const TRAITS = ["name", "age", "breed"];

/** Words of a sentence that say what kind of thing its value is. */
function cuesOf({ lead, tail }: Attribution): string[] {
  const cues = lead.flatMap((word) => ATTRIBUTES.get(word) ?? []);
  return tail.slice(0, 3).includes("old") ? [...cues, "age"] : cues;
}

function read(filed: Filed, claim: Claim, truth: Truth): Reading | undefined {
  const { text, subject: key } = filed;
  const { subject: fact } = claim;
  const found = locate(text, claim);
  if (!found) return undefined;
  const bare = contentWords(text).length <= contentWords(found.evidence).length;
  const said = attribute(text, found, truth.cast);
  const owners = ownersOf(filed, said);
  const sameOwner = owners.some((owner) => isSameOwner(owner, fact.owner));
  const stance = key.past && !fact.past && found.stance === "current" ? "past" : found.stance;
  const reading = { stance, certain: found.certain, direct: false, bare };
  const misfiled: Reading = { ...reading, stance: "misfiled" };
  if (key.key === fact.key)
    return sameOwner || said.owners.length === 0 ? { ...reading, direct: true } : misfiled;

  const cues = cuesOf(said);
  const attributes = key.attributes.length > 0 ? key.attributes : cues;
  const leaf = fact.words.at(-1) ?? "";
  const related =
    sharesFamily([...key.attributes, ...cues], fact.attributes) ||
    [key.words, said.lead, said.tail].some((words) => words.includes(leaf));

  if (!sameOwner) {
    // With nobody named, a lone value or a name may still be the right person's.
    const nobody = owners.every((owner) => owner.length === 0);
    const usersOwn =
      key.attributes.length > 0 ||
      key.words.some((word) => SELF.has(word)) ||
      said.lead.includes("name");
    if (!nobody || usersOwn || !(bare || isName(fact))) return misfiled;
    return { ...reading, certain: false };
  }
  const anotherName =
    key.names.length > 0 &&
    fact.names.length > 0 &&
    !key.names.some((name) => fact.names.includes(name));
  const opposite =
    attributes.includes("dislike") !== fact.attributes.includes("dislike") &&
    (attributes.includes("dislike") || attributes.includes("like"));
  const unexplainedNumber =
    !/\p{L}/u.test(found.evidence) &&
    !related &&
    (key.attributes.length > 0 || !isAlone(filed, bare, said, truth));
  if (anotherName || opposite || unexplainedNumber) return misfiled;

  // "Likes" is where anything may be filed, so it tells against nothing.
  const kinds = attributes.filter((one) => one !== "like");
  const wanted = fact.attributes.filter((one) => one !== "like");
  const otherKind = kinds.length > 0 && wanted.length > 0 && !related;
  if (otherKind && key.attributes.length > 0) {
    // `dog_name: Biscuit, a beagle` does give the breed.
    if (bare || !kinds.some((one) => TRAITS.includes(one))) return misfiled;
  }
  if (bare && truth.keys.has(key.key) && key.past === fact.past && !sharesName(key, fact))
    return misfiled;
  // `employer: Acme` says that Acme is the employer now, which is not what "previous employer" is.
  if (fact.past && !key.past && stance === "current" && key.attributes.length > 0 && bare) {
    return { ...reading, stance: "misfiled", direct: true };
  }
  const direct =
    related &&
    isSameOwner(owners[0] ?? [], fact.owner) &&
    ![...said.lead, ...key.words].some((word) => UNREAL.has(word));
  const unexplained = bare && key.key === "";
  const uncertain = unexplained || (otherKind && !isTraitOfOther(fact));
  return { ...reading, certain: found.certain && !uncertain, direct };
}

/** A number needs no label if nothing else in the text could be what it counts. */
function isAlone(
  { subject }: Filed,
  bare: boolean,
  { lead, tail }: Attribution,
  { cast }: Truth,
): boolean {
  if (bare)
    return subject.words.every(
      (word) => /^(\d+|.|fact|memory|id)$/.test(word) || cast.relations.has(word),
    );
  const others = [...lead, ...tail].filter(
    (word) => !cast.relations.has(word) && !cast.names.has(word),
  );
  return contentWords(others.join(" ")).every((word) => word === "user" || word === "s");
}

const sharesName = (a: Subject, b: Subject): boolean =>
  [a, b].every(({ attributes }) => sharesFamily(attributes, ["name"]));

const isTraitOfOther = ({ owner, attributes }: Subject): boolean =>
  owner.length > 0 && attributes.some((one) => TRAITS.includes(one));

/** How a stored text bears on a claim, if it holds the value at all. */
export function readingOf(filed: Filed, claim: Claim, truth: Truth): Reading | undefined {
  return claim.readings.get(filed.identity, () => read(filed, claim, truth));
}
