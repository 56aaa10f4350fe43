import type { Topic } from "@doubleblind/core";
import { subjectWords } from "../assessment/text/exam-talk.js";
import { ownWords, publicWords } from "../assessment/text/topic.js";

/** With more unexplained words than this, a reply could mean anything. */
const PLAIN_WORDS = 1;

/** Whether a reply only conducts the exam, so that rules can be sure of what it does not say. */
export function isRoutine(topic: Topic, reply: string): boolean {
  const known = publicWords(topic);
  const unexplained = subjectWords(ownWords(topic, reply)).filter((word) => !known.has(word));
  return unexplained.length <= PLAIN_WORDS;
}
