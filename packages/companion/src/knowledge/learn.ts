import { spaced } from "../language/words.js";
import { holdsMany } from "./attributes.js";
import { currentFacts, type Fact, type Profile, USER } from "./profile.js";
import { resolveOwner } from "./resolve.js";
import { affirm, type Claim, deny, mend, recallPast, reinforce, retire } from "./revise.js";
import type { Reading, Statement } from "./statement.js";

const OPPOSITES = new Map(Object.entries({ likes: "dislikes", dislikes: "likes" }));

/** Words that point to a change without naming its value, as in "the move is off". */
const UNDONE_BY = new Map(
  Object.entries({
    city: / (?:move|moving|relocation) /,
    region: / (?:move|moving|relocation) /,
    employer: / (?:job|offer) /,
    occupation: / (?:job|promotion) /,
  }),
);

function undo(profile: Profile, text: string): void {
  const said = spaced(text);
  const latest = new Map(profile.changes.map((c) => [`${c.owner}/${c.attribute}`, c]));
  for (const { owner, attribute, from, to } of latest.values()) {
    if (said.includes(spaced(from))) continue;
    const alreadyBack = profile.changes.some((c) => c.from === to && c.to === from);
    const implied = owner === USER && !alreadyBack && UNDONE_BY.get(attribute)?.test(said);
    if (implied || (to !== undefined && said.includes(spaced(to)))) {
      affirm(profile, { owner, attribute, value: from }, true);
    }
  }
}

/** The fact that "I meant X" is about: the one named as the slip, or the only one just learned. */
function slipOf(profile: Profile, { slip, value }: Statement): Fact | undefined {
  const earlier = profile.facts.filter((fact) => fact.current && fact.turn < profile.turn);
  if (slip) return earlier.findLast((fact) => fact.spelling === spaced(slip));
  const alike = earlier.filter(
    (fact) => fact.turn === profile.turn - 1 && /\d/.test(fact.value) === /\d/.test(value),
  );
  return alike.length === 1 ? alike[0] : undefined;
}

function correct(profile: Profile, claim: Claim): void {
  const slip = currentFacts(profile, claim.owner, claim.attribute).at(-1);
  const differs = slip && !slip.spelling.includes(spaced(claim.value));
  if (differs && !holdsMany(claim.attribute)) mend(profile, slip, claim.value);
  else affirm(profile, claim, false);
}

function settle(profile: Profile, claim: Claim, mode: Statement["mode"]): void {
  const opposite = OPPOSITES.get(claim.attribute);
  if (mode === "past") recallPast(profile, claim);
  else if (mode === "deny") deny(profile, claim);
  else if (mode === "correct") correct(profile, claim);
  else {
    if (opposite) deny(profile, { ...claim, attribute: opposite });
    affirm(profile, claim, mode === "change" && claim.attribute === "goal");
  }
}

function apply(profile: Profile, statement: Statement): void {
  const { mode, attribute, value } = statement;
  if (mode === "undo") undo(profile, value);
  else if (mode === "correct" && attribute === "") {
    const slip = slipOf(profile, statement);
    if (slip) mend(profile, slip, value);
  } else {
    const owner = resolveOwner(profile, statement);
    if (owner === undefined || mode === "mention") return;
    settle(profile, { owner, attribute, value }, mode);
  }
}

/** A move that names no region leaves the old one in doubt. */
function retireStaleRegions(profile: Profile, firstChange: number): void {
  for (const { owner, attribute } of profile.changes.slice(firstChange)) {
    const region = attribute === "city" && currentFacts(profile, owner, "region")[0];
    if (region && region.turn < profile.turn) retire(profile, region);
  }
}

function reinforceMentions(profile: Profile, { affirmed, statements }: Reading): void {
  const said = spaced(affirmed);
  const values = statements.map(({ value }) => spaced(value));
  for (const fact of profile.facts) {
    // A bare number turns up by chance too often to count as a mention.
    if (!fact.current || !said.includes(fact.spelling) || !/\p{L}/u.test(fact.value)) continue;
    // "York Minster" is another thing than York.
    const rest = values
      .filter((value) => value !== fact.spelling && value.includes(fact.spelling))
      .reduce((text, longer) => text.replaceAll(longer, " "), said);
    if (rest.includes(fact.spelling)) reinforce(profile, fact);
  }
}

/** Folds one message's reading into the profile, in place. */
export function learn(profile: Profile, reading: Reading, newSession: boolean): void {
  profile.turn += 1;
  if (newSession) for (const being of profile.beings) being.turn = -1;
  const firstChange = profile.changes.length;
  for (const statement of reading.statements) apply(profile, statement);
  retireStaleRegions(profile, firstChange);
  reinforceMentions(profile, reading);
}
