import type { Random } from "@doubleblind/core/internal";
import { mentionsValue, sentences } from "@doubleblind/match";
import { lowerFirst, upperFirst } from "./capitals.js";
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

function reorder(text: string): string {
  const [, thing, name] = NAMING.exec(text) ?? [];
  if (thing && name && !/ (?:and|which|because) /.test(name))
    return `${upperFirst(name)} is the name for ${lowerFirst(thing)}`;
  const [, main, tail] = TRAILING_CLAUSE.exec(text) ?? TRAILING_DATE.exec(text) ?? [];
  if (main && tail) return `${upperFirst(tail)}, ${lowerFirst(main)}`;
  const [, head, rest] = LEADING_CLAUSE.exec(text) ?? [];
  return head && rest ? `${upperFirst(rest)} ${lowerFirst(head)}` : text;
}

/** Whether a change of wording has left every one of the terms that were there. */
export const keepsTerms = (before: string, after: string, terms: readonly string[]): boolean =>
  terms.every(
    (term) => mentionsValue(after, [term]).matched || !mentionsValue(before, [term]).matched,
  );

function rewordSentence(sentence: string, terms: readonly string[], random: Random): string {
  const original = sentence.replace(/[.!]$/, "");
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
    if (wanted && keepsTerms(original, changed, terms)) text = changed;
  }
  return text === original ? sentence : `${upperFirst(text)}.`;
}

/** Says the same in other words where a rule fits. No rule knows a topic, and each of `terms` survives. */
export function reword(text: string, terms: readonly string[], random: Random): string {
  return sentences(text)
    .map((sentence) => rewordSentence(sentence, terms, random))
    .join(" ");
}
