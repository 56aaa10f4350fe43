/** Words for one relation. Claiming one that the life does not have invents a person, named or not. */
const RELATIONS: readonly (readonly string[])[] = [
  [
    "partner",
    "wife",
    "husband",
    "spouse",
    "girlfriend",
    "boyfriend",
    "fiance",
    "fiancé",
    "fiancée",
  ],
  ["mother", "mum", "mom", "mama"],
  ["father", "dad", "papa"],
  ["sister"],
  ["brother"],
  ["son"],
  ["daughter"],
  ["kids", "children", "child", "kid", "baby", "son", "daughter"],
  ["grandmother", "grandma", "granny", "nan"],
  ["grandfather", "grandpa", "grandad"],
  ["aunt"],
  ["uncle"],
  ["cousin"],
  ["niece"],
  ["nephew"],
  ["roommate", "flatmate", "housemate"],
];

const MINE = new RegExp(
  `\\b(?:my|our|I have an?) (?:\\p{L}+ )?(${RELATIONS.flat().join("|")})(?!\\p{L})`,
  "giu",
);

/** Each "my partner" or "my little brother" in a text, with the other words for that relation. */
export function relativesIn(text: string): { text: string; names: readonly string[] }[] {
  return [...text.matchAll(MINE)].map(([phrase, word = ""]) => ({
    text: phrase,
    names: RELATIONS.find((names) => names.includes(word.toLowerCase())) ?? [word],
  }));
}
