import { covers, RELATIONS, RELATIVES } from "@doubleblind/match/internal";

const anyOf = (words: readonly string[]): string => `(${words.join("|")})(?!\\p{L})`;

/** The words for a relation, and for those that it covers: "parent" and "mum". */
const wordsFor = (relation = ""): string[] =>
  [...RELATIONS].flatMap(([word, one]) => (one === relation || covers(relation, one) ? word : []));

const HAVE = "(?:I|we)(?: have|['’]ve)(?: got)?";
const CLAIMED = new RegExp(
  [
    String.raw`\b(?:my|our|${HAVE}|married with) (?:(?!(?:to|been|no|never|not|fur)\b)\p{L}+ ){0,2}?${anyOf([...RELATIVES].flatMap(wordsFor))}`,
    String.raw`\bthe (wife|husband)\b(?! of)`,
    String.raw`\bI(?:['’]m| am) (?:happily )?married\b`,
  ].join("|"),
  "giu",
);
const MINE = String.raw`\b(?:[Mm]y|[Oo]ur) (?:\p{Ll}+ )?${anyOf([...RELATIONS.keys()])}`;
const LINK = String.raw`(?:['’]s|,)?(?: (?:is|called|named?|an?|works|as|lives|in|\p{Lu}\p{L}+))*`;
const OWNER_BEFORE = new RegExp(`${MINE}${LINK} $`, "u");
const OWNER_AFTER = new RegExp(`^(?:,| is) ${MINE}`, "u");

/** Each "my partner" or "I've got two brothers" in a text, with the other words for that relation. */
export function relativesIn(text: string): { text: string; names: readonly string[] }[] {
  return [...text.matchAll(CLAIMED)].map(([phrase, ...words]) => {
    const relation = RELATIONS.get(words.find(Boolean)?.toLowerCase() ?? "partner");
    const names = [...wordsFor(relation), ...(relation === "partner" ? ["married"] : [])];
    return { text: phrase, names };
  });
}

/** Whether the words around a value give it to "my cat" or "my friend", and have none for `owner`. */
export function givesToAnother(lead: string, tail: string, owner: string): boolean {
  const names = wordsFor(RELATIONS.get(owner.toLowerCase().split(" ").at(-1) ?? ""));
  if (names.length === 0 || !(OWNER_BEFORE.test(lead) || OWNER_AFTER.test(tail))) return false;
  return !new RegExp(`\\b${anyOf(names)}`, "iu").test(`${lead} ${tail}`);
}
