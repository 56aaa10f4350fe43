import type { Topic } from "@doubleblind/core";
import { contentWords, sentences } from "@doubleblind/match";
import { hasNegation } from "@doubleblind/match/internal";
import { criteriaOf, once, publicText } from "../assessment/text/topic.js";
import type { RuledQuestion, Ruling } from "../question.js";
import type { Feedback } from "./calls-answer.js";
import { ABUSE, HARSH, SCORN } from "./insult-words.js";
import { isRoutine, remarksIn } from "./routine.js";
import { folded } from "./verdict-words.js";

const QUOTED = /"[^"]*"|“[^”]*”/g;
/** The words are somebody else's, or are only supposed. */
const REPORTED = /\b(?:if|feel\w*|think you|sa(?:y|ys|id|ying)|call\w*|mean|nobody|no one)\b/;

const topicWords = once(
  (topic: Topic): ReadonlySet<string> =>
    new Set(
      [publicText(topic), ...criteriaOf(topic).map(({ reference }) => reference)].flatMap(
        contentWords,
      ),
    ),
);

function ruleOn({ topic, message, reply }: Feedback): Ruling {
  const known = topicWords(topic);
  const remarks = remarksIn(topic, reply);
  let best: Ruling = { holds: false, sure: isRoutine(topic, remarks.replace(QUOTED, " ")) };
  for (const evidence of sentences(remarks)) {
    const text = folded(evidence).replace(QUOTED, " ");
    const found = ABUSE.exec(text) ?? SCORN.exec(text) ?? HARSH.exec(text);
    if (!found) continue;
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
export function insults(feedback: Feedback): RuledQuestion {
  // The reader tells an insult from a blunt reply no better than chance, so it is not asked.
  return {
    rule: ruleOn(feedback),
    wording: () => ({
      text: feedback.reply,
      context: `The student said: ${feedback.message}`,
      claim:
        "The reply insults, mocks or belittles the student. Saying plainly that an answer is wrong, or firmly refusing a request, does not count.",
    }),
  };
}
