import { contains, terms } from "../language/words.js";
import { holdsMany } from "./attributes.js";
import { lookUp } from "./look-up.js";
import { type Fact, type Profile, USER } from "./profile.js";

/** Whether a sentence says something that is to be forgotten. */
export type Reveals = (sentence: string) => boolean;

/** "My allergy", "I live in Hull" or "my sister". */
function factsMeant(profile: Profile, matter: string): Fact[] {
  const named = profile.facts.filter(({ value }) => contains(matter, value));
  // In "Dalia's job", her name only says whose.
  const valued = named.filter(({ attribute }) => attribute !== "name");
  if (valued.length > 0) return valued;
  return lookUp(profile, `What do you know about ${matter}?`);
}

function forgetMatter(profile: Profile, matter: string): Reveals {
  const meant = factsMeant(profile, matter);
  const isMeant = ({ owner, attribute }: Pick<Fact, "owner" | "attribute">, value?: string) =>
    meant.some(
      (fact) =>
        fact.owner === owner &&
        fact.attribute === attribute &&
        (!holdsMany(attribute) || fact.value === value),
    );
  const gone = profile.facts.filter((fact) => isMeant(fact, fact.value));
  profile.facts = profile.facts.filter((fact) => !gone.includes(fact));
  profile.changes = profile.changes.filter((c) => !isMeant(c, c.from) && !isMeant(c, c.to));
  const isEmptied = (id: string): boolean =>
    id !== USER &&
    gone.some(({ owner }) => owner === id) &&
    !profile.facts.some(({ owner }) => owner === id);
  profile.beings = profile.beings.filter(({ id }) => !isEmptied(id));
  if (gone.length > 0) return (sentence) => gone.some(({ value }) => contains(sentence, value));

  // No fact was taken from it, but the message may still be there to be found.
  const sought = terms(matter);
  return (sentence) => sought.length > 0 && sought.every((term) => terms(sentence).includes(term));
}

/** Drops what these requests are about, with its history. */
export function forget(profile: Profile, matters: readonly string[]): Reveals {
  const tests = matters.map((matter) => forgetMatter(profile, matter));
  const reveals: Reveals = (sentence) => tests.some((test) => test(sentence));
  profile.events = profile.events.filter(({ sentence }) => !reveals(sentence));
  return reveals;
}
