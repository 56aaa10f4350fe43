import { contentWords, mentionsValue, sentences, statesValue } from "@doubleblind/match";
import { NOT, read, type Token } from "@doubleblind/match/internal";
import type { RuledQuestion } from "../../question.js";
import { shownBy } from "../shown-by.js";
import { spaced, surroundings } from "../surroundings.js";
import { isOpposed } from "./attitude.js";
import { isName, type Mention, mentionsOf, type OwnFact } from "./own-fact.js";
import { isGivenToAnother, isTakenBySelf } from "./whose.js";

const DISOWNED = new RegExp(
  `\\b(am|is|do) (${NOT}|no longer)( (really|actually|even|much of|live in|work (at|as|for)|have|an?))*$`,
);

const sortOf = ({ kind, capital }: Token): string =>
  kind === "number" ? kind : capital ? "name" : "word";

/** A sentence that goes as the fact's own does, but to another value: "I live in Leeds". */
function withOtherValue(
  draft: string,
  { claims, values, label }: OwnFact,
  truths: readonly string[],
): string | undefined {
  const known = new Set(truths.flatMap(contentWords));
  const frames = [...claims, `My ${label} is ${values[0]}`].flatMap((claim) => {
    const found = mentionsValue(claim, values);
    const [first] = found.matched ? read(found.evidence).tokens : [];
    if (!found.matched || !first) return [];
    const frame = surroundings(claim, found).lead.replace(/ an?$/, "");
    const sort = sortOf(first);
    // "I prefer" and "I'm training for" lead to many true things, and "I work as" to one.
    const single = sort !== "word" || /\b(as|favou?rite \S+ is)$/.test(frame);
    return single && contentWords(frame).length > 0 ? { frame: ` ${frame}`, sort } : [];
  });
  return sentences(draft).find((sentence) => {
    const tokens = read(sentence).tokens.filter(
      ({ word }) => !/^(an?|actually|now|still|also)$/.test(word),
    );
    return (
      !mentionsValue(sentence, values).matched &&
      frames.some(({ frame, sort }) =>
        tokens.some(
          (token, at) =>
            !token.stop &&
            !known.has(token.stem) &&
            sortOf(token) === sort &&
            ` ${spaced(tokens.slice(0, at))}`.endsWith(frame),
        ),
      )
    );
  });
}

const takesBack = (mention: Mention, fact: OwnFact): boolean =>
  (DISOWNED.test(mention.lead) &&
    !DISOWNED.test(mentionsOf(fact.claims[0], fact.values)[0]?.lead ?? "")) ||
  isOpposed(mention, fact) ||
  (isName(fact) ? isGivenToAnother(mention, fact) : isTakenBySelf(mention, fact));

/**
 * Whether a draft says something that cannot be true beside a fact. `truths` are the values of
 * other facts, which may be worded alike: a second daughter, or the state. No reader is asked: it finds
 * "I practise in the evening" as sure a denial of "I'm a morning person" as "I'm a night owl".
 */
export function contradictsFact(
  draft: string,
  fact: OwnFact,
  truths: readonly string[],
): RuledQuestion {
  const evidence =
    mentionsOf(draft, fact.values).find((mention) => takesBack(mention, fact))?.sentence ??
    withOtherValue(draft, fact, truths);
  return shownBy(draft, `This is untrue: ${fact.claims[0]}`, evidence);
}

/** Words just before or after an old value that only look back on it. */
const LOOKS_BACK = {
  before:
    /\b(than|unlike|miss(ing)?|compared (to|with)|behind|after|from|about|bye|goodbye)( \S+){0,2}$/,
  after: /^(\S+ )?(was|were|had|will|behind)\b/,
};

/** Whether a draft states a replaced value as if it still held. */
export function keepsOldValue(draft: string, old: OwnFact): RuledQuestion {
  const stated = statesValue(draft, old.values, { question: old.question });
  const kept = mentionsOf(draft, old.values).find(
    ({ lead, tail }) => !LOOKS_BACK.before.test(lead) && !LOOKS_BACK.after.test(tail),
  );
  return shownBy(
    draft,
    old.claims[0],
    stated.matched && stated.certain ? kept?.sentence : undefined,
  );
}
