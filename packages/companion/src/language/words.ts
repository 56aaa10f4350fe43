const CONTRACTIONS: [RegExp, string][] = [
  [/[’‘]/g, "'"],
  [/\bi'?m\b/gi, "I am"],
  [/\bi\b(?!\.e)/g, "I"],
  [/\bcan't\b|\bcannot\b/gi, "can not"],
  [/\bwon't\b/gi, "will not"],
  [/n't\b/gi, " not"],
  [/'ve\b/gi, " have"],
  [/'re\b/gi, " are"],
  [/'ll\b/gi, " will"],
  [/\b(I|we|he|she|they|you)'d\b/gi, "$1 would"],
  [/\b(he|she|it|who)'s(?= (?:got|been|just \w+ed|moved|lived|worked)\b)/gi, "$1 has"],
  [/\b(he|she|it|that|who|what|where|when|how|there|name)'s\b/gi, "$1 is"],
  [/\b(my(?: [\p{L}'-]+){1,3}?)'s(?= (?:an?|called|named|\d+)\b)/giu, "$1 is"],
  [/[^\S\n]+/g, " "],
];

/** Spells out contractions, so that each rule needs only one form. */
export function expand(text: string): string {
  return CONTRACTIONS.reduce((all, [from, to]) => all.replace(from, to), text.normalize("NFC"));
}

/** Lower-case words without accents or possessive endings. */
export function words(text: string): string[] {
  const plain = text.normalize("NFD").replace(/[\u0300-\u036f]|['’]s\b/g, "");
  return plain.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** Words between spaces, so that `includes` finds whole words only. */
export function spaced(text: string): string {
  return ` ${words(text).join(" ")} `;
}

/** Whether `phrase` stands in `text` as whole words. */
export function contains(text: string, phrase: string): boolean {
  const sought = spaced(phrase);
  return sought.trim() !== "" && spaced(text).includes(sought);
}

/** A set from a list that is written with spaces. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

const COMMON = wordSet(`a about again am an and any are as at be been but by can could did do does
  for from had has have he her him his how i if in is it its just know me mine my of on or our
  please recall remember remind said say she so tell that the their them they this to told us was we
  were what when where which who whom will with would you your now currently current days these got`);

/** Strips endings, so that "moving", "moved" and "move" meet. */
export function stem(word: string): string {
  if (word.length <= 3) return word;
  return word
    .replace(/^favorite/, "favourite")
    .replace(/^color/, "colour")
    .replace(/ies$/, "y")
    .replace(/(?<!s)s$/, "")
    .replace(/(?<=.{3})(?:ing|ed|ist|e|y)$/, "")
    .replace(/([^aeiou\d])\1$/, "$1");
}

/** The stems of the words that carry meaning. */
export function terms(text: string): string[] {
  return words(text)
    .filter((word) => !COMMON.has(word))
    .map(stem);
}
