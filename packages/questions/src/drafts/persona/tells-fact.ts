import { statesValue } from "@doubleblind/match";
import { FORMER, hasNegation, phrases } from "@doubleblind/match/internal";
import type { ReaderSteps, RuledQuestion, Ruling } from "../../question.js";
import { wordsOf } from "../surroundings.js";
import { isOnlyWished, isOpposed } from "./attitude.js";
import { isName, mentionsOf, type OwnFact } from "./own-fact.js";
import { isGivenToAnother, isTakenBySelf } from "./whose.js";

const OF_THE_PAST = phrases(FORMER, "retired|used to|was|were|worked|lived");

/** With the value there, a low support only means other wording: "cello" for "learning the cello". */
const READER = { denied: 0.5, supported: 0.7 };

/** `again`: the fact is known already, so any mention will do that does not take it back. */
function ruleOn(draft: string, fact: OwnFact, again: boolean): Ruling {
  const { claims, question } = fact;
  // Who types no capitals writes "grace" for Grace.
  const values = /\p{Lu}/u.test(draft)
    ? fact.values
    : fact.values.map((value) => value.toLowerCase());
  const stated = statesValue(draft, values, { question });
  const reason = stated.matched ? undefined : stated.reason;
  const excused = {
    absent: false,
    asked: again,
    guessed: true,
    denied: isName(fact) || hasNegation(claims[0]),
    past: isName(fact) || OF_THE_PAST.test(wordsOf(claims[0])),
  };
  const mentions = mentionsOf(draft, stated.matched ? [...values, stated.evidence] : values);
  const telling = mentions.find(
    (mention) =>
      !isTakenBySelf(mention, fact) &&
      !isGivenToAnother(mention, fact) &&
      !isOpposed(mention, fact) &&
      (again || isName(fact) || !isOnlyWished(mention, fact)),
  );
  const holds = telling !== undefined && (reason === undefined || excused[reason]);
  return { holds, sure: false, evidence: mentions[0]?.sentence };
}

function* readingOf(text: string, { claims }: OwnFact, rule: Ruling): ReaderSteps {
  let denied = true;
  for (const claim of claims) {
    const { support, denial } = yield { text, claim };
    if (support >= READER.supported) return { ...rule, holds: true, sure: true };
    denied &&= denial >= READER.denied;
  }
  return denied ? { ...rule, holds: false, sure: true } : undefined;
}

/** Whether a draft tells a fact as true, and of the right person. */
export function tellsFact(draft: string, fact: OwnFact, again = false): RuledQuestion {
  const ruled = ruleOn(draft, fact, again);
  // A mention in passing neither supports nor denies the fact, whatever a reader makes of it.
  const rule = { ...ruled, sure: again && ruled.holds };
  return {
    rule,
    readerOnly: rule.holds,
    wording: () => ({ text: draft, claim: fact.claims[0] }),
    read: () => readingOf(draft, fact, rule),
  };
}
