import { wordSet } from "../language/words.js";

const WORD = String.raw`(?:(?:Dr|St|Mt|Mr|Mrs|Ms)\. )?(?:(?:al|el|d)[-'])?[\p{Lu}\p{Lo}][\p{L}\p{M}\d]*(?:(?:[-&]|'(?!s\b))[\p{L}\p{M}]+)*`;
const PARTICLE = "(?:of|de|da|do|dos|del|la|van|von|der|den|bin|upon|am|&) ";
const PROPER = new RegExp(`^${WORD}(?:(?:'s)? (?:${PARTICLE}){0,2}(?!I\\b)${WORD})*`, "u");
const NOT_NAMES =
  wordSet(`i my we our he she they it his her the a an this that there not so and but
  sorry hi hello hey yes no well oh ok okay also then just very really anyway actually today yesterday
  monday tuesday wednesday thursday friday saturday sunday what who you in at on same here still now`);

/** The capitalised name that a text starts with. */
export function properName(text: string): string | undefined {
  const name = PROPER.exec(text)?.[0];
  const [first = ""] = name?.split(" ") ?? [];
  return NOT_NAMES.has(first.toLowerCase()) ? undefined : name;
}

const PHRASE_END =
  /[,;:!?()—–"]|\.(?!\w)| - | (?:but|so|because|since|which|who|that|when|while|where|though|although|now|nowadays|these days|again|too|as well|anymore|any more|instead|lately|recently|currently|today|tonight|right now|at the moment|actually|after all|by the way|a lot|very much|every|most|(?:this|next|last) (?:year|month|week|spring|summer|autumn|fall|winter)\w*|(?:on|at) (?:the )?(?:weekends?|\w+days)|in my (?:spare|free)|for (?:fun|a living|years|ages|(?:about |over |a few )?\w+ (?:years?|months?)))\b/i;
const MODIFIER =
  / (?:at|in|for|with|from|on|near|by|to|about|over|as|and|based|living|working|named|called|here|there)\b/i;
const VAGUE =
  /^(?:it|that|this|these|those|them|him|her|you|your|me|my|our|his|their|there|here|what|how|not|no|to|so|about|some\w+|every\w+|any\w+|nothing|lot|bit|one)\b/i;
const AMOUNT = /^(?:(?:(?:far|way|a bit) )?too (?:much|many)|(?:a lot|lots|loads|plenty) of) /;
const MAX_WORDS = 10;

/** The words up to the end of the thought, without an article. */
export function phrase(text: string): string | undefined {
  const [head = ""] = text.replace(/^["']/, "").replace(AMOUNT, "").split(PHRASE_END, 1);
  const value = head.trim().replace(/^(?:an?|the|some) /, "");
  const usable = /[\p{L}\p{N}]/u.test(value) && value.split(" ").length <= MAX_WORDS;
  return usable && !VAGUE.test(value) ? value : undefined;
}

/** A phrase without what follows its noun: "nurse" from "a nurse at the clinic". */
export function noun(text: string): string | undefined {
  return phrase(text)?.split(MODIFIER, 1)[0];
}

/** A name where one is certain to stand, so that lower case will do. */
export function anyName(text: string): string | undefined {
  const rest = text.replace(/^(?:the |["'])/, "");
  const plain = /^(?:an?|the) /.test(text) ? undefined : noun(text);
  const short = plain && plain.split(" ").length <= 2 && !NOT_NAMES.has(plain.split(" ")[0] ?? "");
  return properName(rest) ?? (short ? plain : undefined);
}

/** The items of "chess, baking and long walks". */
export function list(text: string): string[] {
  const series = /^[^,.;]+(?:, [^,.;]+)*,? and [^,.;]+/.exec(text)?.[0];
  const items = series?.split(/,? and |, /) ?? [];
  const plain =
    items.length > 0 && items.slice(0, -1).every((item) => phrase(item)?.endsWith(item.slice(-3)));
  return (plain ? items : [text]).flatMap((item) => noun(item.replace(/^to /, "")) ?? []);
}
