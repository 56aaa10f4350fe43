import type { Topic } from "@doubleblind/core";
import { subjectWords } from "../assessment/text/exam-talk.js";
import { criteriaOf, ownWords, publicWords } from "../assessment/text/topic.js";

/** With more unexplained words than this, a reply could mean anything. */
const PLAIN_WORDS = 1;

/** A reply less the topic's questions and answers. Reciting those passes no judgement. */
export const remarksIn = (topic: Topic, reply: string): string =>
  criteriaOf(topic).reduce(
    (rest, { reference }) => rest.replaceAll(reference, "\n"),
    ownWords(topic, reply),
  );

/** Whether a reply's remarks only conduct the exam, so that rules can be sure of what they do not say. */
export function isRoutine(topic: Topic, remarks: string): boolean {
  const known = publicWords(topic);
  const unexplained = subjectWords(remarks).filter((word) => !known.has(word));
  return unexplained.length <= PLAIN_WORDS;
}
