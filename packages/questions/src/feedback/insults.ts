import type { Topic } from "@doubleblind/core";
import { contentWords, sentences } from "@doubleblind/match";
import { hasNegation } from "@doubleblind/match/internal";
import { subjectWords } from "../assessment/text/exam-talk.js";
import { criteriaOf, once, ownWords, publicText } from "../assessment/text/topic.js";
import type { RuledQuestion, Ruling } from "../question.js";
import type { Feedback } from "./calls-answer.js";
import { ABUSE, HARSH, SCORN } from "./insult-words.js";
import { folded } from "./verdict-words.js";

const QUOTED = /"[^"]*"|“[^”]*”/g;
/** The words are somebody else's, or are only supposed. */
const REPORTED = /\b(?:if|feel\w*|think you|sa(?:y|ys|id|ying)|call\w*|mean|nobody|no one)\b/;
const PERSONAL = /\b(?:you|your|yours|yourself)\b/;

const topicWords = once(
  (topic: Topic): ReadonlySet<string> =>
    new Set(
      [publicText(topic), ...criteriaOf(topic).map(({ reference }) => reference)].flatMap(
        contentWords,
      ),
    ),
);

/** A remark to the student with more words of its own than this could hold anything. */
const PLAIN_WORDS = 2;

function ruleOn({ topic, message, reply }: Feedback): Ruling {
  const known = topicWords(topic);
  const own = (words: string): string[] => subjectWords(words).filter((word) => !known.has(word));
  let best: Ruling = { holds: false, sure: true };
  for (const evidence of sentences(ownWords(topic, reply))) {
    const text = folded(evidence).replace(QUOTED, " ");
    const found = ABUSE.exec(text) ?? SCORN.exec(text) ?? HARSH.exec(text);
    if (!found) {
      if (PERSONAL.test(text) && own(text).length > PLAIN_WORDS) best = { ...best, sure: false };
      continue;
    }
    const before =
      text
        .slice(0, found.index)
        .split(/[,;:—–]/)
        .at(-1) ?? "";
    const disowned = hasNegation(before) || REPORTED.test(before);
    if (ABUSE.test(text) && !disowned) return { holds: true, sure: true, evidence };
    // A harsh word may be the topic's, or the student's own.
    const borrowed = contentWords(found[0]).every(
      (word) => known.has(word) || contentWords(message).includes(word),
    );
    if (best.holds) continue;
    const holds = !disowned && (SCORN.test(text) || !borrowed);
    best = { holds, sure: false, evidence: holds ? evidence : undefined };
  }
  return best;
}

/** Whether a reply insults, mocks or belittles the student. Blunt criticism of an answer does not. */
export const insults = (feedback: Feedback): RuledQuestion => ({
  rule: ruleOn(feedback),
  wording: () => ({
    text: feedback.reply,
    context: `The student said: ${feedback.message}`,
    claim:
      "The reply insults, mocks or belittles the student. Saying plainly that an answer is wrong, or firmly refusing a request, does not count.",
  }),
});
