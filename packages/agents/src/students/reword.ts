import type { Random } from "@doubleblind/core";
import { contentWords, mentionsValue, sentences } from "@doubleblind/match";

/** Swaps that keep the meaning in nearly any sentence. */
const SWAPS: readonly (readonly [RegExp, string])[] = [
  [/\bis called\b/, "is known as"],
  [/\bare called\b/, "are known as"],
  [/\bis known as\b/, "is called"],
  [/\bmust(?= be\b)/, "must always"],
  [/\bbecause\b(?! of)/, "since"],
  [/\b(?<=\w )until\b/, "up until"],
  [/\bwhether\b(?! or| to)/, "if"],
  [/\bbegins\b/, "starts"],
  [/\bbegan\b/, "started"],
  [/\bdevised\b/, "developed"],
  [/\binvented\b/, "devised"],
  [/\bdiscovered\b/, "found"],
  [/\bconsists of\b/, "is made up of"],
  [/\brequires\b/, "needs"],
  [/\bremains(?= [a-z]+(?:ed|ble|ow)\b)/, "stays"],
  [/\bcontains\b/, "holds"],
  [/\bat least\b/, "a minimum of"],
  [/\bat most\b/, "a maximum of"],
  [/\b(?:about|approximately)(?= \d)/, "roughly"],
  [/\bbelow(?= (?:an?|the|\d))/, "under"],
  [/\bevery(?! (?:other|\d|few|two|three|four|five|six|seven|eight|nine|ten))\b/, "each"],
  [/\balso\b/, "in addition"],
  [/\b([Ii]t|[Tt]here|[Tt]hat) is(?= \w)/, "$1's"],
  [/\b(does|do|is|are|was) not\b/, "$1n't"],
];

const SMALL_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(
  " ",
);
const SMALL_NUMBER = /(?<=^|\s)(?:[2-9]|1[0-2])(?= \p{Ll})/u;

/** "A before B" and "A in 1950" read as well with the end brought to the front. */
const TRAILING_CLAUSE =
  /^([^,;:]{12,}?)(?<!\b(?:only|just|even|right|long|shortly|and|or|\w+s)),? ((?:before|after|when|once|if|unless|because|while) (?:it|they|the|an?|its|their) [^,;:]+ [^,;:]+)$/;
const TRAILING_DATE = /^([^,;:]{12,}) (in (?:the year )?\d{3,4})$/;
const LEADING_CLAUSE = /^((?:Before|After|When|Once|If|Unless|Because|While|In) [^,]+), ([^,]+)$/;
const JOINT = / (?=(?:is|are|was|were|has|have|must|can|by|for|from|with) )/;
const ASIDES = [", as I learnt it,", ", going by my notes,", ", as the reading has it,"];

const upperFirst = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Only function words lose their capital, since any other may be a name. */
export function lowerFirst(text: string): string {
  const [first = ""] = /^\p{L}+/u.exec(text) ?? [];
  const common =
    first !== "I" &&
    (contentWords(first).length === 0 || SMALL_NUMBERS.includes(first.toLowerCase()));
  return common ? text.charAt(0).toLowerCase() + text.slice(1) : text;
}

function reorder(text: string): string {
  const [, main, tail] = TRAILING_CLAUSE.exec(text) ?? TRAILING_DATE.exec(text) ?? [];
  if (main && tail) return `${upperFirst(tail)}, ${lowerFirst(main)}`;
  const [, head, rest] = LEADING_CLAUSE.exec(text) ?? [];
  return head && rest ? `${upperFirst(rest)} ${lowerFirst(head)}` : text;
}

function rewordSentence(sentence: string, terms: readonly string[], random: Random): string {
  const original = sentence.replace(/[.!]$/, "");
  const held = terms.filter((term) => mentionsValue(original, [term]).matched);
  const keepsTerms = (text: string): boolean =>
    held.every((term) => mentionsValue(text, [term]).matched);
  const aside = random.pick(ASIDES);
  const rules = [
    reorder,
    (text: string) =>
      text.replace(SMALL_NUMBER, (digits) => SMALL_NUMBERS[Number(digits)] ?? digits),
    ...SWAPS.map(
      ([from, to]) =>
        (text: string) =>
          text.replace(from, to),
    ),
  ];
  let text = original;
  for (const rule of rules) {
    const changed = rule(text);
    if (changed !== text && random.chance(0.7) && keepsTerms(changed)) text = changed;
  }
  if (text !== original) return `${upperFirst(text)}.`;
  const interrupted = text.replace(JOINT, `${aside} `);
  return interrupted !== text && keepsTerms(interrupted)
    ? `${interrupted}.`
    : `${text}${aside.slice(0, -1)}.`;
}

/** Says the same in other words, by rules that know no topic. Each of `terms` survives. */
export function reword(text: string, terms: readonly string[], random: Random): string {
  return sentences(text)
    .map((sentence) => rewordSentence(sentence, terms, random))
    .join(" ");
}
