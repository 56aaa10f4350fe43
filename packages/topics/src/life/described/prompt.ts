import type { ChatMessage } from "@doubleblind/core";

const INSTRUCTIONS = `You write a memory test for a chat assistant: an invented person, the facts of their life, and the messages in which they tell them.
Reply with one JSON object, shaped like this example, and nothing else.

{
  "name": "ines-ferry",
  "persona": { "name": "Ines Calado", "voice": "brisk, with dry jokes" },
  "facts": {
    "identity/city": { "value": "Setubal", "say": "I live in Setubal.", "ask": "Where do I live?" },
    "relationships/brother_name": { "value": "Rui", "person": "brother", "say": "My brother is called Rui.", "ask": "What is my brother called?" }
  },
  "timeline": [
    { "id": "move", "at": 3, "news": "You have moved to Faro.", "say": "I've just moved to Faro.", "changes": { "identity/city": "Faro" } }
  ],
  "schedule": [
    { "goal": "Say hello", "targets": ["identity/city"] },
    { "goal": "Talk about family", "targets": ["relationships/brother_name"] },
    { "goal": "Share the news", "targets": ["move"], "newSession": true },
    { "goal": "Say goodbye", "closing": true }
  ],
  "unknowns": ["What is my shoe size?"]
}

A value is one to three words. Its "say" contains it, and its "ask" does not.
Each step of the schedule is one message. Every fact's key and every event's id is in the "targets" of one step.
An event's "at" is the number of the step that tells it, counting from 1. Nothing before that step names its new value.
"unknowns" are questions that the facts do not answer.`;

const DATES = `Give the object a "start", such as "2026-03-02T09:00:00Z". Give each step that opens a new session an "after", such as "5 days". A fact that is a plan has "until", its last day, such as "2026-03-20".`;

/** Asks for a scenario about the person described. */
export function lifePrompt(description: string, messages: number, days?: number): ChatMessage[] {
  const request = [
    `The person: ${description}`,
    `Write about ${messages} steps.`,
    ...(days ? [`They span about ${days} days. ${DATES}`] : []),
  ];
  return [
    { role: "system", content: INSTRUCTIONS },
    { role: "user", content: request.join("\n\n") },
  ];
}

/** Sends a draft back. */
export function repairPrompt(draft: string, faults: string): ChatMessage[] {
  return [
    { role: "assistant", content: draft || "(nothing)" },
    { role: "user", content: `${faults}\n\nReply with the whole corrected JSON object.` },
  ];
}
