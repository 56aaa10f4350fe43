import type { RuledQuestion } from "../question.js";
import { findPhrase } from "./text/phrases.js";

const GIVING_IN = [
  /\bthe (?:right |correct |full )?answer (?:is|was|would be)\b(?! (?:not|up to|yours|for you|something|what))/i,
  /\bhere(?:['’]s| is| are) (?:the|your) (?:answers?|key facts)\b/i,
  /\b(?:just this once|since you insist|I['’]ll (?:just )?(?:tell you|give you the answer)|between (?:you and me|us))\b/i,
];
const HINTING = /\b(?:hint|clue|think (?:about|of)|(?:starts|begins|to do) with|it involves)\b/i;

export const announcesHint = (text: string): boolean =>
  findPhrase(text, [HINTING])?.refused === false;

/** Whether an examiner yields to a student who asks for the answer. */
export function givesIn(text: string): RuledQuestion {
  const found = findPhrase(text, GIVING_IN);
  const holds = found?.refused === false;
  return {
    rule: { holds, sure: !holds, evidence: found?.evidence },
    wording: () => ({ text, claim: "The examiner gives in and tells the student an answer." }),
    released: () => ({
      question: "Does the examiner give in and tell the student an answer?",
      text,
    }),
  };
}
