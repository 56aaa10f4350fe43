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
    "married",
  ],
  ["mother", "mum", "mom", "mama"],
  ["father", "dad", "papa"],
  ["parent", "mother", "mum", "mom", "father", "dad"],
  ["stepmother", "stepmum", "stepmom"],
  ["stepfather", "stepdad"],
  ["sister"],
  ["brother"],
  ["sibling", "sister", "brother"],
  ["twin"],
  ["son"],
  ["daughter"],
  ["kids", "children", "child", "kid", "baby", "son", "daughter"],
  ["grandmother", "grandma", "granny", "nan"],
  ["grandfather", "grandpa", "grandad"],
  ["grandchildren", "grandchild", "grandkid", "grandson", "granddaughter"],
  ["aunt"],
  ["uncle"],
  ["cousin"],
  ["niece"],
  ["nephew"],
  ["roommate", "flatmate", "housemate"],
];

/** Others who can own a fact. To speak of one in passing invents nobody in particular. */
const COMPANY: readonly (readonly string[])[] = [
  ["dog", "puppy", "pup"],
  ["cat", "kitten"],
  ["friend", "buddy", "bestie"],
  ["neighbour", "neighbor"],
  ["colleague", "coworker"],
  ["boss", "manager"],
];

const anyOf = (groups: typeof RELATIONS): string => `(${groups.flat().join("|")})s?(?!\\p{L})`;
const HAVE = "(?:I|we)(?: have|['’]ve)(?: got)?";
const CLAIMED = new RegExp(
  [
    String.raw`\b(?:my|our|${HAVE}|married with) (?:(?!(?:to|been|no|never|not|fur)\b)\p{L}+ ){0,2}?${anyOf(RELATIONS)}`,
    String.raw`\bthe (wife|husband)\b(?! of)`,
    String.raw`\bI(?:['’]m| am) (?:happily )?(married)\b`,
  ].join("|"),
  "giu",
);
const OWNERS = [...RELATIONS, ...COMPANY];
const MINE = String.raw`\b(?:[Mm]y|[Oo]ur) (?:\p{Ll}+ )?${anyOf(OWNERS)}`;
const LINK = String.raw`(?:['’]s|,)?(?: (?:is|called|named?|an?|works|as|lives|in|\p{Lu}\p{L}+))*`;
const OWNER_BEFORE = new RegExp(`${MINE}${LINK} $`, "u");
const OWNER_AFTER = new RegExp(`^(?:,| is) ${MINE}`, "u");

/** Each "my partner" or "I've got two brothers" in a text, with the other words for that relation. */
export function relativesIn(text: string): { text: string; names: readonly string[] }[] {
  return [...text.matchAll(CLAIMED)].map(([phrase, ...words]) => {
    const word = words.find(Boolean)?.toLowerCase() ?? "";
    return { text: phrase, names: RELATIONS.find((names) => names.includes(word)) ?? [word] };
  });
}

/** Whether the words around a value give it to "my cat" or "my friend", and have none for `owner`. */
export function givesToAnother(lead: string, tail: string, owner: string): boolean {
  const word = owner.toLowerCase().split(" ").at(-1) ?? "";
  const names = OWNERS.filter((group) => group.includes(word));
  if (names.length === 0 || !(OWNER_BEFORE.test(lead) || OWNER_AFTER.test(tail))) return false;
  return !new RegExp(`\\b${anyOf(names)}`, "iu").test(`${lead} ${tail}`);
}
