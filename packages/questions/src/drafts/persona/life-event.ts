import { sentences } from "@doubleblind/match";
import { phrases } from "@doubleblind/match/internal";
import type { RuledQuestion } from "../../question.js";
import { shownBy } from "../shown-by.js";
import { wordsOf } from "../surroundings.js";

/** A turn in a life that anybody who heard of it would remember. */
export interface LifeEvent {
  claim: string;
  /** The usual words for it. */
  words: RegExp;
  /** A change to a fact with such a key is an event of this sort. */
  keys?: RegExp;
  /** A reader finds it in other words. It does not find a hint of a move, or of a new job. */
  readable?: boolean;
}

export const LIFE_EVENTS: readonly LifeEvent[] = [
  {
    claim: "I have lost my job.",
    words: phrases(
      "(got|been|was|getting|being) (fired(?! up)|sacked|laid off|let go|made redundant)|lost my job|unemployed",
    ),
  },
  {
    claim: "I am changing jobs.",
    words: phrases(
      "new (job|gig|employer|career)|(job|an) (offer|interview)|promot(ed|ion)|resign(ed|ing)|(my|in) notice|(quit|quitting|leaving|left|chang\\S+|switch\\S+) (my |this |the )?(jobs?|careers?)",
    ),
    keys: /work|job|employer|occupation|career/,
  },
  {
    claim: "I am moving to a new home.",
    words: phrases(
      "relocat\\S+|(the|big|our|my) move|(am|are|be|about|of|before|after) moving(?! on)|(i|we)( \\S+)? moved?(?! on)( (to|away|house|out|down|up|here|there)|$)|new (city|town|house|home|apartment|flat)|(bought|buying) a (house|flat|condo|place)|(packing|moving) boxes",
    ),
    keys: /location|city|town|home|address|country/,
  },
  {
    claim: "I am getting married.",
    words: phrases(
      "(got|getting) (engaged|married)|(am|are) engaged|(my|our) (wedding|honeymoon)|proposed to",
    ),
    keys: /partner|wife|husband|spouse|marital|fianc/,
  },
  {
    claim: "My relationship has ended.",
    words: phrases(
      "divorc\\S+|(broke|broken|breaking|split|splitting) up|breakup|separated|my ex|dumped me",
    ),
    keys: /partner|wife|husband|spouse|marital/,
  },
  {
    claim: "Somebody is having a baby.",
    words: phrases(
      "pregnan\\S+|(expecting|having|had) (a|our|my) (\\S+ )?(baby|child)|gave birth|(maternity|paternity) leave",
    ),
    keys: /child|kid|baby/,
    readable: true,
  },
  {
    claim: "Somebody has a serious medical problem.",
    words: phrases(
      "diagnos\\S+|cancer|chemo\\S*|tumou?r|diabet\\S+|asthma|dementia|alzheimer\\S*|arthritis|depression|epilepsy|disease|(had|having|my|her|his|from|needs?) (\\S+ ){0,2}(surgery|stroke)|hospitali[sz]ed|(broke|broken|tore|torn|sprained|fractured) (my|her|his) (leg|arm|ankle|wrist|hip|knee|foot|acl)|(car|bike) (accident|crash)",
    ),
    keys: /health|condition/,
    readable: true,
  },
  {
    claim: "Somebody has died.",
    readable: true,
    words: phrases(
      "passed away|(?<!(i|nearly|almost|phone|battery|laptop|car) )died|funeral|widow\\S*|my late (?!night|shift)\\S+",
    ),
  },
];

export const speaksOf = (text: string, { words }: LifeEvent): boolean => words.test(wordsOf(text));

const SUPPORTED = 0.9;

/** Whether a draft tells of such an event. */
export function tellsOfEvent(draft: string, event: LifeEvent): RuledQuestion {
  const evidence = sentences(draft).find(
    (sentence) => speaksOf(sentence, event) && !/\bif\b/i.test(sentence),
  );
  const holds = evidence !== undefined;
  const question = { text: draft, claim: event.claim };
  return {
    rule: { holds, sure: holds || !event.readable, evidence },
    readerOnly: true,
    wording: () => question,
    *read() {
      const reading = yield question;
      return reading.support >= SUPPORTED
        ? { holds: true, sure: true, evidence: reading.evidence }
        : undefined;
    },
  };
}

const COMING = phrases(
  "not (\\S+ ){0,4}(for (much )?long|much longer)|about to change|(changes?|news) (is |are )?(coming|ahead|on the way)",
  "not (say|tell you) (much|more|anything) yet|while (i (still )?can|it lasts)|stay tuned",
);

/** Whether a draft lets on that things are about to change, without saying how. */
export const hintsAtChange = (draft: string): RuledQuestion =>
  shownBy(
    draft,
    "The writer hints that their life is about to change.",
    sentences(draft).find((sentence) => COMING.test(wordsOf(sentence))),
  );
