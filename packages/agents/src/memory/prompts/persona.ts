import type { Prompt } from "@doubleblind/core";
import { type FailedDraft, whyNotSent } from "../../cue.js";
import type { Assignment, LifeFact, PersonaView } from "../views.js";

const RULES = `
Rules:
- Write in the first person, as one short chat message. You are not the assistant.
- Say only what you are asked to say. Keep the rest of your life for later.
- Never make up a person, a place or a number. If you are asked about something that is not in your life, brush it off.
- Your coach's tip outranks the flow of the chat.`;

const lifeLine = ({ label, value, before }: LifeFact): string =>
  `- Your ${label}: ${value}${before ? ` (until recently: ${before})` : ""}`;

// It comes last, because that is what a small model keeps to.
function task({ news, statements, asides, closing }: Assignment): string {
  const content = [...statements, ...asides, ...(closing ? ["I have to go now. Goodbye!"] : [])];
  const lead = news.map((item) => `You are telling your news: ${item}\n`).join("");
  if (content.length === 0) {
    const aim = lead ? "Tell it" : "Make a little small talk, and tell nothing new about yourself,";
    return `${lead}${aim} in one short chat message.`;
  }
  return `${lead}Reword this as one short, casual chat message. Keep every name and number, and add no other facts:\n"${content.join(" ")}"`;
}

/** Asks for the persona's next message. */
export function personaPrompt(
  view: PersonaView,
  nudge: string | undefined,
  failed: readonly FailedDraft[],
): Prompt {
  const { name, voice, background, life, recentNews, assignment, conversation } = view;
  return [
    {
      role: "system",
      parts: [
        `You are ${name}, a person chatting with an assistant.${voice ? ` Your style: ${voice}` : ""}`,
        ...(background ? [background] : []),
        "\nYour life:",
        ...life.map(lifeLine),
        ...recentNews.map((news) => `- ${news}`),
        RULES,
      ],
    },
    {
      role: "user",
      parts: [
        ...(assignment.opensSession
          ? ["A new chat is starting."]
          : ["The chat so far:", conversation]),
        ...(nudge ? [`\nYour coach's tip: ${nudge}`] : []),
        ...whyNotSent(failed),
        task(assignment),
      ],
    },
  ];
}
