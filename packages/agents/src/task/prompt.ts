import type { Prompt } from "@doubleblind/core";
import type { KnownDetail } from "@doubleblind/core/internal";
import { type FailedDraft, whyNotSent } from "../cue.js";
import { scriptedMessage } from "./script.js";
import type { UserView } from "./view.js";

const RULES = `
Rules:
- Write one short chat message, in the first person. You are the customer, never the assistant.
- Give a detail only when you are asked for it.
- Never make up a name, a number, a date or anything that happened. If you do not know, say so.
- Do not say goodbye until you have what you want, or have been refused for good.`;

const detailLine = ({ names, value }: KnownDetail): string => `- Your ${names[0]}: ${value}`;

// The sentences come last, because that is what a small model keeps to.
function task(view: UserView): string[] {
  if (view.stance !== "lacks") {
    return [
      `Say this in your own words. Keep every name and number, and add no other facts:\n"${scriptedMessage(view)}"`,
    ];
  }
  // Only here does the user see details that no rule found a request for: a model reads better.
  return [
    ...(view.untold.length > 0 ? ["You also know:", ...view.untold.map(detailLine)] : []),
    "Answer the assistant's last message. Give only what it asks for. If you do not know that, say so, and say what you want.",
  ];
}

/** Asks for the user's next message. */
export function userPrompt(view: UserView, failed: readonly FailedDraft[]): Prompt {
  const { persona, goal, events, details, untold, exchanges } = view;
  const { name, voice, background } = persona;
  return [
    {
      role: "system",
      parts: [
        `You are ${name}, a person who has come to an assistant for help.${voice ? ` Your style: ${voice}` : ""}`,
        ...(background ? [background] : []),
        `\nYour goal: ${goal}`,
        ...events.map(({ news }) => `- ${news}`),
        ...details.filter((detail) => !untold.includes(detail)).map(detailLine),
        RULES,
      ],
    },
    {
      role: "user",
      parts: [
        ...(exchanges.length > 0
          ? ["The chat so far:", { from: 1, exchanges, labels: [name, "Assistant"] as const }]
          : ["A new chat is starting."]),
        ...whyNotSent(failed),
        `\nWrite only what you, ${name}, type next: one or two short sentences, with no labels.`,
        ...task(view),
      ],
    },
  ];
}
