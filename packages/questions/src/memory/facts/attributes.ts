import {
  RELATIONS,
  read,
  synonymsWithPlurals,
  type Token,
  wordSet,
} from "@doubleblind/match/internal";

/** Lower-case words without accents. Keys such as `pets/dogName` split as prose does. */
export function wordsOf(text: string): string[] {
  // Most text is ASCII, which needs none of the slow Unicode classes.
  if (/^[ -~]*$/.test(text)) {
    return (
      text
        .replace(/([a-z])([A-Z])/g, "$1 $2")
        .toLowerCase()
        .match(/[a-z]+|\d+/g) ?? []
    );
  }
  const spaced = text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").normalize("NFKD");
  const folded = spaced.replace(/[\u0300-\u036f]/g, "").toLowerCase();
  return folded.match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];
}

export const OTHERS = wordSet(
  "relationship relationships relation relations family people person contact contacts social pet pets",
);

export const ATTRIBUTES = synonymsWithPlurals(`
  name named called firstname, surname lastname, nickname, age aged, birthday birthdate, breed,
  city town location residence address live living based reside move moved moving relocated relocating,
  region state province county, country, origin hometown birthplace born grew raised,
  job occupation profession role title trade position, employer company workplace employed joined firm,
  work working career, visit visited trip holiday vacation travel,
  like liking love enjoy prefer preferred preference favourite favorite,
  dislike disliked hate detest loathe, allergy allergies allergic,
  mood feeling feel emotion, goal aim ambition`);

/** Attributes that are easily filed under one another. */
const FAMILIES = synonymsWithPlurals(
  `name surname nickname, city region country, work job employer`,
);

export const familyOf = (attribute: string): string => FAMILIES.get(attribute) ?? attribute;

/** A word as it is compared: one term for each relation and each kind of fact, or else its stem. */
export function termOf({ word, stem }: Pick<Token, "word" | "stem">): string {
  if (word === "married") return "partner";
  const attribute = ATTRIBUTES.get(word) ?? ATTRIBUTES.get(stem);
  return RELATIONS.get(word) ?? (attribute ? familyOf(attribute) : stem);
}

export const termsOf = (text: string): string[] =>
  read(text).tokens.flatMap((token) => (token.stop ? [] : termOf(token)));
