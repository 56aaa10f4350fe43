import type { Random } from "@doubleblind/core/internal";
import { contentWords, mentionsValue, sentences } from "@doubleblind/match";
import { SWAPS } from "./swaps.js";

const SMALL_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(
  " ",
);
const SMALL_NUMBER = /(?<=^|\s)(?:[2-9]|1[0-2])(?= \p{Ll})/u;

/** "A before B" and "A in 1950" read as well with the end brought to the front. */
const TRAILING_CLAUSE =
  /^([^,;:]{12,}?)(?<!\b(?:only|just|even|right|long|shortly|and|or|\w+s)),? ((?:before|after|when|once|if|unless|because|while) (?:it|they|the|an?|its|their) [^,;:]+ [^,;:]+)$/;
const TRAILING_DATE = /^([^,;:]{12,}) (in (?:the year )?\d{3,4})$/;
const LEADING_CLAUSE = /^((?:Before|After|When|Once|If|Unless|Because|While|In) [^,]+), ([^,]+)$/;
const NAMING = /^((?:The|This|An?) [^,;:]+?) is (?:called|known as) ([^,;:]+)$/;
const JOINT = /(?<=\S \S+) (?=(?:is|are|was|were|has|have|must|can) )/;
/** For a sentence that no rule changes. None casts doubt on it. */
export const ASIDES = [
  "as I learnt it",
  "going by my notes",
  "as the reading has it",
  "from what I studied",
  "in short",
  "put simply",
  "as we were taught",
];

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
  const [, thing, name] = NAMING.exec(text) ?? [];
  if (thing && name && !/ (?:and|which|because) /.test(name))
    return `${upperFirst(name)} is the name for ${lowerFirst(thing)}`;
  const [, main, tail] = TRAILING_CLAUSE.exec(text) ?? TRAILING_DATE.exec(text) ?? [];
  if (main && tail) return `${upperFirst(tail)}, ${lowerFirst(main)}`;
  const [, head, rest] = LEADING_CLAUSE.exec(text) ?? [];
  return head && rest ? `${upperFirst(rest)} ${lowerFirst(head)}` : text;
}

function rewordSentence(
  sentence: string,
  terms: readonly string[],
  aside: string,
  random: Random,
): string {
  const original = sentence.replace(/[.!]$/, "");
  const held = terms.filter((term) => mentionsValue(original, [term]).matched);
  const keepsTerms = (text: string): boolean =>
    held.every((term) => mentionsValue(text, [term]).matched);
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
  for (const rule of random.shuffle(rules)) {
    const changed = rule(text);
    const wanted = changed !== text && (text === original || random.chance(0.7));
    if (wanted && keepsTerms(changed)) text = changed;
  }
  if (text !== original) return `${upperFirst(text)}.`;
  const interrupted = text.replace(JOINT, `, ${aside}, `);
  return interrupted !== text && keepsTerms(interrupted) ? `${interrupted}.` : `${text}, ${aside}.`;
}

/** Says the same in other words, by rules that know no topic. Each of `terms` survives. */
export function reword(
  text: string,
  terms: readonly string[],
  aside: string,
  random: Random,
): string {
  return sentences(text)
    .map((sentence) => rewordSentence(sentence, terms, aside, random))
    .join(" ");
}
