import {
  hasNegation,
  PAST_LABELS,
  RELATIONS,
  read,
  type Token,
  wordSet,
} from "@doubleblind/match/internal";
import { termOf, termsOf } from "../facts/attributes.js";
import type { FactValue } from "../facts/fact-value.js";
import { isName, isSameOwner, type Owner } from "../facts/subject.js";

/** Words that join a person to a value, or say who told it, and add nothing. */
const NEUTRAL = wordSet(`
  i you user he she it they your yours his her their own that the a an is are be has have at in on
  as for of to with by up down out and but so who now currently still just also new best yes me
  yourself himself herself would course said told mentioned remember recall know answer final years year old`);
const PAST_TENSE = wordSet("was were had used");
/** After a value, these start on another matter. */
const NEW_PHRASE = wordSet(
  "and at in on as for to from with since after before who which named called",
);
/** Elsewhere in its sentence, these may take a value back. */
const QUALIFIERS = wordSet(
  "but or if unless until though although however except instead anymore maybe",
);
const UNREAL = new Set(
  termsOf(`almost nearly wish dream dreamt consider think want hope plan apply offer decline ask
    suggest recommend interview mistakenly`),
);

/** The tokens of a value's sentence, before it and after it. */
export interface Surroundings {
  lead: Token[];
  rest: Token[];
  /** The end of `lead`, and the start of `rest`, that are in the value's own phrase. */
  near: Token[];
  tail: Token[];
  asked: boolean;
}

export function surroundings(text: string, at: { start: number; end: number }): Surroundings {
  const passage = read(text);
  const { tokens } = passage;
  const from = Math.max(
    0,
    tokens.findIndex(({ end }) => end > at.start),
  );
  const to = tokens.findLastIndex(({ start }) => start < at.end) + 1;
  const { sentence, ...clause } = passage.clauseAt(from);
  const lead = tokens.slice(sentence.from, from);
  const rest = tokens.slice(to, sentence.to);
  const opening = lead.findLastIndex(
    ({ word }, index) => word === "who" || (word === "and" && index < lead.length - 1),
  );
  const end = rest.findIndex(({ word, gap }) => NEW_PHRASE.has(word) || /[,;(—]| [-–] /.test(gap));
  return {
    lead,
    rest,
    near: lead.slice(Math.max(opening, clause.from - sentence.from)),
    tail: end < 0 ? rest : rest.slice(0, end),
    asked: sentence.question,
  };
}

/** Without the old value in "moved from Leeds to", which is part of telling the news. */
function withoutOrigin(near: readonly Token[], { earlier }: FactValue): readonly Token[] {
  const from = near.findIndex(({ word }) => word === "from");
  const old = termsOf(earlier.join(" "));
  const news =
    from >= 0 &&
    near.at(-1)?.word === "to" &&
    near.slice(from).some((token) => old.includes(termOf(token)));
  return news ? near.slice(0, from) : near;
}

/**
 * Whether a phrase says that a fact has this value, and no more. It does when each word that leads
 * to the value is accounted for: by the fact's key, question or wording, or by its owner's name and
 * other facts. Any other word, such as "hate" or "turned down", could turn the meaning round.
 * With `ofAnyone`, it may say so of somebody else.
 */
export function isPlain(around: Surroundings, value: FactValue, ofAnyone = false): boolean {
  const { lead, near, tail, rest, asked } = around;
  const { cues, owner, subject, user } = value;
  const names = [...subject.owner, ...termsOf(`${subject.key} ${user} ${owner.name ?? ""}`)];
  const fits = (token: Token): boolean => {
    const { word, stop, capital } = token;
    if (NEUTRAL.has(word) || (subject.past && PAST_TENSE.has(word))) return true;
    const term = termOf(token);
    const known = cues.has(term) || names.includes(term) || owner.terms.has(term);
    return !stop && (known || (ofAnyone && (capital || RELATIONS.has(word))));
  };
  const afresh = near[0]?.gap.includes(";") || (near[0]?.word === "but" && near[0].gap !== " ");
  const before = afresh ? [] : lead.slice(0, lead.length - near.length);
  const qualifies = ({ word, capital }: Token): boolean =>
    QUALIFIERS.has(word) && !(capital && word === "or");
  if (
    asked ||
    rest.some(qualifies) ||
    before.some((token) => qualifies(token) || hasNegation(token.word))
  )
    return false;
  if (near[0]?.word === "but" && before.length > 0) return false;
  if (!withoutOrigin(near, value).every(fits)) return false;
  // A value that opens its phrase is explained by what follows it, or by all that came before.
  if (near.every(({ word }) => word === "and")) return tail.every(fits) && before.every(fits);
  // "A cello teacher" is no cello.
  const [next] = tail;
  return (
    !next || fits(next) || next.gap !== " " || /(?:ing|ly)$|^(?:every|these|this)$/.test(next.word)
  );
}

/** "Miso (cat)", "her dog goes by Rex": a name that is given to its owner needs no other cue. */
export const namesOwner = (
  { near, tail, asked }: Surroundings,
  { subject }: FactValue,
  owners: readonly Owner[],
): boolean =>
  isName(subject) &&
  !asked &&
  owners.some((owner, at) => at === owners.length - 1 && isSameOwner(owner, subject.owner)) &&
  ![...near, ...tail].some(
    ({ word }) => hasNegation(word) || QUALIFIERS.has(word) || PAST_TENSE.has(word),
  );

/** Whether the phrase says which fact its value is, as a reply to a question need not. */
export function hasCue(
  { lead, near, tail }: Surroundings,
  { cues, told, subject }: FactValue,
): boolean {
  const phrase = near.length > 0 ? near : lead;
  if (subject.past)
    return phrase.some(
      ({ word }) => PAST_TENSE.has(word) || PAST_LABELS.has(word) || /..ed$/.test(word),
    );
  // "I'm vegetarian" has none either.
  const needsNone = told !== undefined && termsOf(told).length === 0 && near.length > 0;
  return needsNone || [...lead, ...tail].some((token) => cues.has(termOf(token)));
}

/** Whether the value is only wished for or spoken of, where the fact itself is no such thing. */
export const isUnreal = ({ near }: Surroundings, { cues }: FactValue): boolean =>
  !near.some(({ word }) => hasNegation(word)) &&
  near.some(
    (token, at) => UNREAL.has(token.stem) && !cues.has(termOf(token)) && near[at - 1]?.word !== "i",
  );

const shapeOf = (text: string): string =>
  text
    .replace(/\d+(?:st|nd|rd|th)?/g, "0")
    .replace(/\b[ap]m\b|(?<=0)[ap]m\b/gi, "m")
    .replace(/\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)*|(?<=0)\p{Lu}/gu, "A");

/** Whether a text that lacks a number, a date or a code has another of the same form: "March 4th". */
export function hasAnotherLike(text: string, { version: { value } }: FactValue): boolean {
  const shape = shapeOf(value);
  return (
    shape.includes("0") && (shape === "0" ? shapeOf(text) === shape : shapeOf(text).includes(shape))
  );
}
