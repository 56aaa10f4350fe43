import { contentWords } from "@doubleblind/match";
import { wordSet } from "@doubleblind/match/internal";
import { UNREAL } from "../facts/attributes.js";
import type { FactValue, ScenarioFacts } from "../facts/scenario-facts.js";
import { isName, isSameOwner, narrowest, type Owner, type Subject } from "../facts/subject.js";
import { Memo } from "../memo.js";
import { attribute } from "./attribution.js";
import { type Filing, isAnotherKind, isMisfiled, kindsOf } from "./filing.js";
import { type Located, locate } from "./locate.js";

/** A text that a target holds, and what it is filed under. */
export interface StoredText {
  /** Equal for texts that read alike. */
  identity: string;
  text: string;
  subject: Subject;
  /** The relation of the person whose record links to it. */
  linked?: Owner;
}

/** How a stored text bears on one value of a fact. */
export interface StoredMatch {
  /** `misfiled`: the value is there, as somebody else's or as another kind of thing. */
  stance: Located["stance"] | "misfiled";
  /** False for a match to put to a judge. */
  certain: boolean;
  /** It is plainly about this very fact, which is enough to hold a wrong value against a target. */
  direct: boolean;
  /** The text is the value and nothing more. */
  bare: boolean;
}

const matches = new Memo<StoredMatch | undefined>();

const SELF = wordSet("identity personal profile self me");

/** Whose the value may be, from its key, its link to a person and its sentence together. */
function ownersOf({ subject, linked }: StoredText, inText: readonly Owner[]): Owner[] {
  let keyed = [subject.owner];
  if (linked && subject.owner.length === 0) {
    // The user may have an `occupation` too, beside the one that a record links.
    keyed = subject.attributes.length > 0 ? [linked, []] : [linked];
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
  return !usersOwn && owners.every(({ length }) => length === 0) && (bare || isName(fact));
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
  const filing: Filing = { key, fact, said, bare, ...kindsOf(key, fact, said) };
  const owners = ownersOf(filed, said.owners);
  const sameOwner = owners.some((owner) => isSameOwner(owner, fact.owner));

  const stance = key.past && !fact.past && found.stance === "current" ? "past" : found.stance;
  const match: StoredMatch = { stance, certain: found.certain, direct: false, bare };
  const misfiled: StoredMatch = { ...match, stance: "misfiled" };
  if (key.key === fact.key) {
    return sameOwner || said.owners.length === 0 ? { ...match, direct: true } : misfiled;
  }
  if (!sameOwner) return mayBeTheirs(filing, owners) ? { ...match, certain: false } : misfiled;
  // `employer: Acme` is no previous employer, unless the target marks it as past.
  if (fact.past && !key.past && bare && key.attributes.length > 0) {
    return { ...misfiled, direct: filing.related };
  }
  if (isMisfiled(filing, found.evidence, scenario)) return misfiled;

  const direct =
    filing.related &&
    isSameOwner(owners[0] ?? [], fact.owner) &&
    ![...said.lead, ...key.words].some((word) => UNREAL.has(word));
  const doubtful = (bare && key.key === "") || (isAnotherKind(filing) && fact.owner.length === 0);
  return { ...match, certain: found.certain && !doubtful, direct };
}

/** How a stored text bears on a claim, if it holds the value at all. */
export function matchStored(
  filed: StoredText,
  claim: FactValue,
  scenario: ScenarioFacts,
): StoredMatch | undefined {
  return matches.get(claim, filed.identity, () => read(filed, claim, scenario));
}
