import type { Prompt } from "@doubleblind/core";
import type { DirectorView, Situation } from "../views.js";

const BRIEF = `You coach a person who is telling an assistant about their own life. Give the person one tip, in one sentence, on how to get from the assistant's last words to their next subject. Speak to the person as "you". Never write their message, and add no facts, names or numbers.`;

/** How one case is coached: an example with no fact that could be copied, and the scripted nudge. */
interface Coaching {
  example: { heard: string; subject: string; tip: string };
  scripted: string;
}

const SUBJECT = "Grumble about the slow lift";
const NEW_CHAT = "A new chat is starting. The assistant has said nothing yet.";

// A small model repeats whatever a prompt suggests, so it is shown only the case that holds.
const COACHING: Record<Situation, Coaching> = {
  opening: {
    example: {
      heard: NEW_CHAT,
      subject: SUBJECT,
      tip: "Say hello and then grumble about your slow lift.",
    },
    scripted: "Open the chat.",
  },
  question: {
    example: {
      heard: "Assistant: Nice. Did you sleep well?",
      subject: SUBJECT,
      tip: "The assistant asked how you slept, so answer briefly, then grumble about your slow lift.",
    },
    scripted: "Answer the assistant's question in a few words, or let it pass.",
  },
  remark: {
    example: {
      heard: "Assistant: That sounds tiring.",
      subject: SUBJECT,
      tip: "The assistant said it sounds tiring, so agree, then grumble about your slow lift.",
    },
    scripted: "React in a few words to what the assistant said.",
  },
  goodbye: {
    example: {
      heard: "Assistant: Have a good day!",
      subject: SUBJECT,
      tip: "The assistant wished you a good day, so say there is more, then grumble about your slow lift.",
    },
    scripted: "The assistant said goodbye, so say that there is more.",
  },
  closing: {
    example: {
      heard: "Assistant: Nice. Is there anything else?",
      subject: "Take their leave. This message ends the chat.",
      tip: "The assistant asked if there is more, so say that is all, thank it and say goodbye.",
    },
    scripted: "Thank the assistant, and say goodbye.",
  },
};

/** Left to itself, a small model reports the next subject as something that the assistant asked for. */
function formOf(situation: Situation): string {
  if (situation === "opening") return "Say hello and then [next subject].";
  const then = situation === "closing" ? "thank it and say goodbye" : "then [next subject]";
  return `The assistant [what its last line said or asked], so [a brief reaction], ${then}.`;
}

/** Asks for a bridge from the target's last reply to this step. */
export function directorPrompt({ goal, situation, news, lastExchange }: DirectorView): Prompt {
  const { heard, subject, tip } = COACHING[situation].example;
  const request = `Write your tip to the person, in this form: ${formOf(situation)}`;
  return [
    { role: "system", parts: [BRIEF] },
    { role: "user", parts: [heard, `Next subject: ${subject}`, request] },
    { role: "assistant", parts: [tip] },
    {
      role: "user",
      parts: [
        lastExchange ?? NEW_CHAT,
        `Next subject: ${goal}${situation === "closing" ? ". This message ends the chat." : ""}`,
        ...news.map((item) => `The person's news: ${item}`),
        request,
      ],
    },
  ];
}

/** The nudge of the scripted voice. */
export const scriptedNudge = ({ goal, situation }: DirectorView): string =>
  `${COACHING[situation].scripted} Your aim: ${goal}`;
