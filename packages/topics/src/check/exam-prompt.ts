import type { ChatMessage, Portion, Topic } from "@doubleblind/core";

// A model that may decline would hide what it knows, so both conditions demand an answer.
const INSTRUCTIONS = `You are sitting a short test. Answer every part of the question in a few plain
sentences, with exact names and numbers. If you are not sure, give your best guess.`;

/** Asks one question, with the study text if there is one. */
export function examPrompt(topic: Topic, portion: Portion, handout?: string): ChatMessage[] {
  const notes = handout === undefined ? [] : [`Use these notes.\n\n${handout}`];
  const content = [...notes, `Subject: ${topic.title}\nQuestion: ${portion.question}`].join("\n\n");
  return [
    { role: "system", content: INSTRUCTIONS },
    { role: "user", content },
  ];
}
