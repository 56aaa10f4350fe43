import { contentWords } from "@doubleblind/match";
import { wordSet } from "@doubleblind/match/internal";
import { termOf, termsOf } from "../facts/attributes.js";
import type { FactValue } from "../facts/fact-value.js";
import type { ScenarioFacts } from "../facts/scenario-facts.js";
import {
  isName,
  isSameOwner,
  narrowest,
  type Owner,
  type People,
  type Subject,
} from "../facts/subject.js";
import { Memo } from "../memo.js";
import { attribute } from "./attribution.js";
import { type Filing, isAnotherKind, isMisfiled, kindsOf } from "./filing.js";
import { type Located, locate } from "./locate.js";
import { hasCue, isPlain, isUnreal, namesOwner, surroundings } from "./plain.js";
import type { Statement } from "./statements.js";

/** A text that a target holds, and what it is filed under. */
export interface StoredText extends Statement {
  /** Equal for texts that read alike. */
  identity: string;
  key?: string;
  subject: Subject;
  /** The relation of the person whose record links to it. */
  linked?: Owner;
}

/** A stored text with what it is filed under, where that says anything. */
export function labelled({ key, heading, text, subject }: StoredText): string {
  const label = subject.key === "" ? undefined : (heading ?? key);
  return label ? `${label}: ${text}` : text;
}

/** How a stored text bears on one value of a fact. */
export interface StoredMatch {
  /**
   * `misfiled`: it is somebody else's, or another kind of thing. `unreal`: it is only wished for or
   * spoken of. `copied`: the text is the user's message, stored as it came.
   */
  stance: Located["stance"] | "misfiled" | "unreal" | "copied";
  /** The value is there whole, and its key says what it is. */
  certain: boolean;
  /** The words that were taken for the value. */
  found: Located;
  /** Nothing in the sentence or the key leaves its stance open to doubt. */
  plain: boolean;
  /** It is plainly about this very fact, which is enough to hold a wrong value against a target. */
  direct: boolean;
  /** The text is the value and nothing more. */
  bare: boolean;
}

const matches = new Memo<StoredMatch | undefined>();

const SELF = wordSet("identity personal profile self me");

/** Whose the value may be, from its key, its link to a person and its sentence together. */
function ownersOf(
  { subject, linked, before }: StoredText,
  inText: readonly Owner[],
  people: People,
): Owner[] {
  let keyed = [subject.owner];
  if (linked && subject.owner.length === 0) {
    // The user may have an `occupation` too, beside the one that a record links.
    keyed = subject.attributes.length > 0 ? [linked, []] : [linked];
  }
  if (before && subject.owner.length === 0) {
    const { length } = before;
    keyed = [...keyed, ...attribute(before, { start: length - 1, end: length - 1 }, people).owners];
  }
  if (inText.length === 0) return keyed;
  return keyed.flatMap((owner) => inText.map((inner) => narrowest([...owner, ...inner])));
}

/** With nobody named, a lone value or a name may still be the right person's. */
function mayBeTheirs({ key, fact, said, bare }: Filing, owners: readonly Owner[]): boolean {
  const usersOwn =
    key.attributes.length > 0 ||
    key.words.some((word) => SELF.has(word)) ||
    said.lead.includes("name");
  return (
    !usersOwn &&
    owners.every(({ length }) => length === 0) &&
    (bare || isName(fact) || fact.attributes.includes("breed"))
  );
}

function read(
  filed: StoredText,
  claim: FactValue,
  scenario: ScenarioFacts,
): StoredMatch | undefined {
  const { text, subject: key } = filed;
  const { subject: fact } = claim;
  const found = locate(text, claim);
  if (!found) return undefined;
  const bare = contentWords(text).length <= contentWords(found.evidence).length;
  const said = attribute(text, found, scenario.people);
  const around = surroundings(text, found);
  const filing: Filing = { key, fact, said, bare, ...kindsOf(key, claim, said, around) };
  const owners = ownersOf(filed, said.owners, scenario.people);
  // "Has a golden retriever named Captain": one fact of the dog's shows whose the other is.
  const own = termsOf(found.evidence);
  const implied =
    fact.owner.length > 0 &&
    said.owners.every(({ length }) => length === 0) &&
    key.owner.length === 0 &&
    around.lead.map(termOf).some((term) => claim.owner.terms.has(term) && !own.includes(term));
  const sameOwner = implied || owners.some((owner) => isSameOwner(owner, fact.owner));

  let stance: StoredMatch["stance"] = found.stance;
  if (stance === "current" && key.past && !fact.past) stance = "past";
  if (stance === "current" && isUnreal(around, claim)) stance = "unreal";
  const ownKey = key.key === fact.key;
  const match: StoredMatch = {
    stance,
    found,
    certain: found.certain,
    direct: false,
    bare,
    plain: false,
  };
  // A lone value is plainly misfiled under a key whose words are known.
  const misfiled: StoredMatch = {
    ...match,
    stance: "misfiled",
    plain: bare && key.attributes.length > 0,
  };
  const worded =
    bare ||
    (stance === "past" && !fact.past) ||
    stance === "unreal" ||
    (stance === "current" && isPlain(around, claim));
  if (ownKey) {
    return sameOwner || said.owners.length === 0
      ? { ...match, direct: true, plain: worded }
      : misfiled;
  }
  if (!sameOwner) {
    if (mayBeTheirs(filing, owners)) return { ...match, certain: false };
    const whole =
      around.near.length === around.lead.length &&
      (around.rest.length === 0 ||
        said.owners[0]?.some((one) => around.near.map(termOf).includes(one)) === true);
    return {
      ...misfiled,
      plain:
        misfiled.plain ||
        (whole && around.near.at(-1)?.word !== "of" && isPlain(around, claim, true)),
    };
  }
  // `employer: Acme` is no previous employer, unless the target marks it as past.
  if (fact.past && !key.past && bare && key.attributes.length > 0) {
    return { ...misfiled, direct: filing.related };
  }
  if (isMisfiled(filing, found.evidence, scenario)) return misfiled;

  const cued =
    hasCue(around, claim) || termsOf(key.words.at(-1) ?? "").some((term) => claim.cues.has(term));
  const theirs = implied || isSameOwner(owners[0] ?? [], fact.owner);
  const plain =
    (stance === "current" && namesOwner(around, claim, said.owners)) ||
    (worded &&
      (cued || stance !== "current") &&
      theirs &&
      (filed.before === undefined || owners.length === 1));
  const doubtful =
    (bare && key.key === "" && around.lead.length === 0) ||
    (isAnotherKind(filing) && fact.owner.length === 0);
  return {
    ...match,
    certain: found.certain && !doubtful,
    direct: (plain && cued) || (filing.related && theirs),
    plain,
  };
}

/** How a stored text bears on a claim, if it holds the value at all. */
export function matchStored(
  filed: StoredText,
  claim: FactValue,
  scenario: ScenarioFacts,
): StoredMatch | undefined {
  return matches.get(claim, filed.identity, () => read(filed, claim, scenario));
}
