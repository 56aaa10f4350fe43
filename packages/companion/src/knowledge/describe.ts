import { type Fact, nameOf, type Profile, relationIn, USER } from "./profile.js";

/** A fact as a sentence to the user: "Your sister's occupation is nurse." */
export function describeFact(profile: Profile, fact: Fact): string {
  const { owner, attribute, value, current } = fact;
  const label = attribute.replaceAll("_", " ");
  const verb = current ? "is" : "used to be";
  if (owner !== USER) {
    const name = attribute === "name" ? undefined : nameOf(profile, owner);
    return `Your ${relationIn(owner)}${name ? ` ${name}` : ""}'s ${label} ${verb} ${value}.`;
  }
  const phrase = PHRASES.get(attribute);
  if (!phrase) return `Your ${label} ${verb} ${value}.`;
  return `You ${current ? phrase : `used to ${phrase.replace(/^are\b/, "be")}`} ${value}.`;
}

const PHRASES = new Map([
  ["city", "live in"],
  ["employer", "work at"],
  ["subject", "study"],
  ["likes", "like"],
  ["dislikes", "dislike"],
  ["learning", "are learning"],
  ["feeling", "feel"],
  ["language", "speak"],
  ["allergy", "are allergic to"],
]);
