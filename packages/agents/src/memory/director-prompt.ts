import type { Prompt } from "@doubleblind/core";
import type { DirectorView } from "./views.js";

function ending({ assignment, moreSteps }: DirectorView): string {
  if (assignment.closing) return "This message ends the chat with a goodbye.";
  return moreSteps
    ? "The chat is not ending, even if the assistant is winding down."
    : "This message does not say goodbye.";
}

/** Asks for a bridge from the target's last reply to this step. */
export function directorPrompt(view: DirectorView): Prompt {
  const { name, goal, assignment, conversation } = view;
  const points = [
    ...assignment.news.map((news) => `- News for ${name}: ${news}`),
    ...assignment.facts.map(({ label, value }) => `- ${label}: ${value}`),
  ];
  return [
    {
      role: "system",
      parts: [
        `You coach ${name}, who is chatting with an assistant. Before each message you give one short tip on how to get from the assistant's last words to the next subject. You never write the message itself, and you add no facts, names or numbers.`,
      ],
    },
    {
      role: "user",
      parts: [
        ...(assignment.opensSession
          ? ["A new chat is starting."]
          : ["The chat so far:", conversation]),
        [`\nNext subject: ${goal}`, ...points].join("\n"),
        ending(view),
        `\nWrite your tip in one sentence. Start with "Tell the assistant".`,
      ],
    },
  ];
}

/** The nudge of the scripted voice. */
export function scriptedNudge({ goal, assignment }: DirectorView): string {
  return `${assignment.opensSession ? "Open the chat" : "Move the chat on"}. Your aim: ${goal}`;
}
