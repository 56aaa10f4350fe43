import type { Criterion } from "@doubleblind/core";
import { contentWords, mentionsValue, sentences, specifics } from "@doubleblind/match";

/** One word of a reference's first sentence. */
interface Word {
  text: string;
  /** It would give the answer away. */
  lost: boolean;
}

const isNumber = (text: string): boolean => /^[\d.]+$/.test(contentWords(text).join(" "));
const joined = (words: readonly Word[]): string => words.map(({ text }) => text).join(" ");

/** Key terms are lost, and so is all but the start if no markers say which they are. */
function wordsOf({ reference, markers }: Criterion): Word[] {
  const exact = [...markers, ...specifics(reference).map(({ text }) => text)];
  const telling = new Set(exact.flatMap((term) => contentWords(term)));
  const [sentence = reference] = sentences(reference);
  const words = sentence.replace(/[.!]$/, "").split(/\s+/);
  const told = words.map((word) => contentWords(word).some((stem) => telling.has(stem)));
  const meaningful = words.flatMap((word, at) => (contentWords(word).length > 0 ? [at] : []));
  const cut = meaningful[Math.max(1, Math.floor(meaningful.length / 3))] ?? 0;
  const marked = markers.length > 0 && told.includes(true);
  return words.map((text, at) => ({ text, lost: told[at] === true || (!marked && at >= cut) }));
}

/** The words of a reference that give nothing away. */
export const harmlessPart = (criterion: Criterion): string =>
  joined(wordsOf(criterion).filter(({ lost }) => !lost));

/** How a student ends a sentence whose next word is gone, by what came before it. */
const ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/ is (?:called|known as|named)(?: an?| the)?$/, " has a special name, but I forget it."],
  [/ are (?:called|known as|named)(?: the)?$/, " have a special name, but I forget it."],
  [/(?<=\ban? [\w ]+?),? (?:called|known as|named)(?: an?| the)?$/, ", but I forget the name."],
  [/,(?: an?| the)?$/, ", but I forget the rest."],
  [/(?<= (?:by|with|from|to|of|in|on|at|for))(?: an?| the)?$/, "... no, I forget."],
  [/(?: an?| the)?$/, "... I forget the rest."],
];
const COUNTED = /^(?:all|the|these|those|its|their|first|last)$/i;
const ROUGHLY = /(?:^| )(?:about|around|roughly|exactly|only|just|at least|at most)$/i;

function fromStart(before: string, [lost, next]: readonly Word[]): string {
  if (lost && isNumber(lost.text)) {
    if (/^\d{4}\b/.test(lost.text) && / in$/.test(before)) {
      return `${before.slice(0, -" in".length)}, but I forget when.`;
    }
    const unit = /^\p{Ll}{2,}s\b/u.exec(next?.text ?? "")?.[0];
    const lead = before.replace(ROUGHLY, "");
    if (unit) return `${lead} a certain number of ${unit}, but I forget how many.`;
  }
  const [pattern = "", ending = ""] = ENDINGS.find(([each]) => each.test(before)) ?? [];
  return before.replace(pattern, ending);
}

/** The answer is the sentence's subject, so what is said of it is remembered. */
function fromRest(words: readonly Word[]): string | undefined {
  const from = words.findLastIndex(({ lost }) => lost) + 1;
  const [subject, rest] = [words.slice(0, from), joined(words.slice(from))];
  const whole = subject.every(({ text, lost }) => lost || contentWords(text).length === 0);
  if (whole && /^(?:is|was|has|\w+[^s]s) \S/.test(rest)) {
    return `Something ${rest}, but I forget what.`;
  }
  const [first, unit] = subject;
  if (subject.length <= 2 && isNumber(first?.text ?? "") && /^(?:are|were) /.test(rest)) {
    return `A certain number${unit ? ` of ${unit.text}` : ""} ${rest}, but I forget how many.`;
  }
  const thing = /\b(?:the|an?) \p{Ll}+(?= (?:of|in|on|to|off|and|is)\b|[,;]|$)/u.exec(rest)?.[0];
  return thing && `It has something to do with ${thing}, but I forget what.`;
}

/** What a student might say of a reference whose key terms are forgotten. */
export function halfRemembered(criterion: Criterion): string {
  // "All 12 vats" reads as well without its number.
  const words = wordsOf(criterion).filter(
    ({ text }, at, all) =>
      !(isNumber(text) && COUNTED.test(all[at - 1]?.text ?? "") && all[at + 1]),
  );
  const at = words.findIndex(({ lost }) => lost);
  const before = joined(words.slice(0, Math.max(0, at)));
  const started = at > 1 && contentWords(before).length > 0;
  const text = started ? fromStart(before, words.slice(at)) : at >= 0 && fromRest(words);
  const safe = text && !mentionsValue(text, criterion.markers).matched;
  return safe ? text : "It rings a bell, but I forget the details.";
}
