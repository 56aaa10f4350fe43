import type { Prompt } from "@doubleblind/core";
import type { DirectorView } from "../views.js";

// Small models follow examples far better than rules. These hold no fact that could be copied.
const BRIEF = `You coach a person who is chatting with an assistant. Before each of their messages you give them one short tip: how to get from the assistant's last words to the next subject. You speak to them as "you". You never write their message, and you add no facts, names or numbers.

Tips look like this:
- The assistant asked about your day, so answer briefly and turn to the new subject.
- Let the assistant's question pass, and bring the subject up yourself.
- The assistant is wrapping up, but you are not done, so say there is more.`;

function ending({ assignment, moreSteps }: DirectorView): string {
  if (assignment.closing) return "This message ends the chat.";
  return moreSteps
    ? "The chat is not ending, even if the assistant is winding down."
    : "This message does not end the chat.";
}

/** Asks for a bridge from the target's last reply to this step. */
export function directorPrompt(view: DirectorView): Prompt {
  const { goal, assignment, conversation } = view;
  const { opensSession, news, statements } = assignment;
  return [
    { role: "system", parts: [BRIEF] },
    {
      role: "user",
      parts: [
        ...(opensSession ? ["A new chat is starting."] : ["The chat so far:", conversation]),
        `\nNext subject: ${goal}`,
        ...news.map((item) => `Their news: ${item}`),
        ...(statements.length > 0 ? [`They will say: ${statements.join(" ")}`] : []),
        ending(view),
        "\nWrite your tip, in one short sentence.",
      ],
    },
  ];
}

/** The nudge of the scripted voice. */
export function scriptedNudge({ goal, assignment }: DirectorView): string {
  return `${assignment.opensSession ? "Open the chat" : "Move the chat on"}. Your aim: ${goal}`;
}
