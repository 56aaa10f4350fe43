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

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** From each word, and its plural, to the first word of its group. Commas separate the groups. */
function groups(text: string): ReadonlyMap<string, string> {
  const all = text.split(",").map((group) => group.trim().split(/\s+/));
  const entries = (suffix: string): [string, string][] =>
    all.flatMap((words) =>
      words.map((word): [string, string] => [word + suffix, words[0] ?? word]),
    );
  return new Map([...entries("s"), ...entries("")]);
}

const ANIMALS = `dog puppy pup, cat kitten, rabbit bunny, horse pony, parrot, bird, fish goldfish,
  hamster, tortoise turtle, ferret, snake, lizard gecko, rat, goat, chicken hen`;

export const RELATIONS = groups(`${ANIMALS}, pet,
  mother mum mom mama mam mummy mommy, father dad papa daddy, parent, sister, brother, sibling,
  son, daughter, child children kid baby, aunt auntie, uncle, cousin, niece, nephew,
  grandmother grandma granny gran nan nana, grandfather grandpa grandad granddad, grandparent,
  partner wife husband spouse girlfriend boyfriend fiance fiancee, friend bestie buddy,
  neighbour neighbor, colleague coworker workmate teammate, boss manager supervisor,
  flatmate roommate housemate, landlord landlady, mentor`);

/** A relation that is not known more closely. */
export const SOMEONE = "someone";

const BROADER = new Map([
  ...[...groups(ANIMALS).values()].map((animal): [string, string] => [animal, "pet"]),
  ...groups(`parent mother father, sibling sister brother, child son daughter,
    grandparent grandmother grandfather`),
]);

/** Whether `broad` is a vaguer word for `narrow`, as a pet is for a dog. */
export const covers = (broad: string, narrow: string): boolean =>
  broad !== narrow && (broad === SOMEONE || BROADER.get(narrow) === broad);

export const OTHERS = wordSet(
  "relationship relationships relation relations family people person contact contacts social pet pets",
);

export const ATTRIBUTES = groups(`
  name named called firstname, surname lastname, nickname, age aged, birthday birthdate, breed,
  city town location residence address live living based reside move moved moving relocated,
  region state province county, country, origin hometown birthplace born grew raised,
  job occupation profession role title trade position, employer company workplace employed firm,
  work working career, visit visited trip holiday vacation travel,
  like liking love enjoy prefer preferred preference favourite favorite,
  dislike disliked hate detest loathe, allergy allergies allergic,
  mood feeling feel emotion, goal aim ambition`);

/** Attributes that are easily filed under one another. */
const FAMILIES = groups(`name surname nickname, city region country, work job employer`);

export const familyOf = (attribute: string): string => FAMILIES.get(attribute) ?? attribute;

/** In a key, these mark the value as one that no longer holds. */
export const PAST = wordSet("previous previously prev former formerly old past ex prior");

export const UNREAL = wordSet(`almost nearly would if wish wishes dream dreams dreamt considered
  considering thinking want wants wanted hope hopes might maybe applied offered declined turned
  mistakenly said`);
