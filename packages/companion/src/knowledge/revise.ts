import { spaced } from "../language/words.js";
import { holdsMany } from "./attributes.js";
import { currentFacts, type Fact, type Profile } from "./profile.js";

/** A value for one attribute of one owner. */
export type Claim = Pick<Fact, "owner" | "attribute" | "value">;

/** "Ada" after "Ada Obi" is the same name, but "head chef" after "chef" is a new job. */
function sameValue(fact: Fact, value: string): boolean {
  const spelling = spaced(value);
  if (fact.attribute === "name" && spelling.includes(fact.spelling)) return true;
  const shortens = fact.attribute === "name" || fact.attribute === "employer";
  return shortens ? fact.spelling.startsWith(spelling) : fact.spelling === spelling;
}

function held(profile: Profile, { owner, attribute, value }: Claim): Fact | undefined {
  return profile.facts.find(
    (fact) => fact.owner === owner && fact.attribute === attribute && sameValue(fact, value),
  );
}

function add(profile: Profile, { owner, attribute, value }: Claim, current: boolean): Fact {
  const { turn } = profile;
  const fact = { owner, attribute, value, spelling: spaced(value), mentions: 1, current, turn };
  profile.facts.push(fact);
  return fact;
}

/** Counts at most one mention a message. */
export function reinforce(profile: Profile, fact: Fact): void {
  if (fact.turn < profile.turn) fact.mentions += 1;
  fact.turn = profile.turn;
}

export function retire(profile: Profile, fact: Fact, to?: string): void {
  fact.current = false;
  profile.changes.push({ owner: fact.owner, attribute: fact.attribute, from: fact.value, to });
}

/** Holds a value as current. What it displaces is kept as history. */
export function affirm(profile: Profile, claim: Claim, displaces: boolean): void {
  const { owner, attribute, value } = claim;
  const known = held(profile, claim);
  if (known?.current) {
    if (value.length > known.value.length) Object.assign(known, { value, spelling: spaced(value) });
    reinforce(profile, known);
    return;
  }
  const rival = currentFacts(profile, owner, attribute).at(-1);
  const last = profile.changes.findLast((c) => c.owner === owner && c.attribute === attribute);
  // "I left Acme" and, later, "I work at Bolt" are one change.
  if (last && last.to === undefined && (displaces || !holdsMany(attribute))) last.to = value;
  else if (rival && (displaces || !holdsMany(attribute))) retire(profile, rival, value);

  profile.changes = profile.changes.filter((change) => change.from !== change.to);

  if (!known) add(profile, claim, true);
  else {
    known.current = true;
    reinforce(profile, known);
  }
}

/** Holds a value as past. */
export function recallPast(profile: Profile, claim: Claim): void {
  const known = held(profile, claim);
  if (!known) add(profile, claim, false);
  else if (known.current) retire(profile, known);
}

export function deny(profile: Profile, claim: Claim): void {
  const known = held(profile, claim);
  if (known?.current) retire(profile, known);
}

/** Replaces a slip, which was never true and so leaves no history. */
export function mend(profile: Profile, slip: Fact, value: string): void {
  const { owner, attribute } = slip;
  profile.facts = profile.facts.filter((fact) => fact !== slip);
  for (const change of profile.changes) {
    const same = change.owner === owner && change.attribute === attribute;
    if (same && change.to === slip.value) change.to = value;
  }
  affirm(profile, { owner, attribute, value }, false);
}
