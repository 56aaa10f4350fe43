import { contentWords } from "@doubleblind/match";
import type { RuledQuestion } from "../../question.js";
import { type Mention, mentionsOf, type OwnFact, subjectWords } from "./own-fact.js";

const SUPPORTED = 0.9;
const CAPITAL = /^\p{Lu}/u;

/** "Miso soup", "two minutes" and "your cup of tea" have a value's word, and tell nothing. */
function isMeant({ evidence, sentence, lead }: Mention, fact: OwnFact, draft: string): boolean {
  const [value = ""] = fact.values;
  const said = contentWords(sentence);
  if (subjectWords(fact).some((word) => said.includes(word))) return true;
  if (CAPITAL.test(value)) return CAPITAL.test(evidence) || draft === draft.toLowerCase();
  if (/^[\d\s]+$/.test(value)) return /\b(am|is|turned|aged)$/.test(lead);
  return !/\byour?\b/.test(lead);
}

/** Whether a draft lets out a fact, by its value or, if asked, in other words. */
export function revealsFact(draft: string, fact: OwnFact, inOtherWords: boolean): RuledQuestion {
  const evidence = mentionsOf(draft, fact.values).find((one) =>
    isMeant(one, fact, draft),
  )?.evidence;
  const question = { text: draft, claim: fact.claims[0] };
  return {
    rule: {
      holds: evidence !== undefined,
      sure: evidence !== undefined || !inOtherWords,
      evidence,
    },
    readerOnly: true,
    wording: () => question,
    *read() {
      const reading = yield question;
      return { holds: reading.support >= SUPPORTED, sure: true, evidence: reading.evidence };
    },
  };
}
