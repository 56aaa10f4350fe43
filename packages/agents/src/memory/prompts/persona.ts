import type { Prompt } from "@doubleblind/core";
import { type FailedDraft, whyNotSent } from "../../cue.js";
import type { Assignment, LifeFact, PersonaView } from "../views.js";

const RULES = `
Rules:
- Write one short chat message, in the first person. You are not the assistant.
- Talk as people do, with reactions, feelings and small talk.
- Tell only the facts that you are asked to tell. Keep the rest of your life for later.
- Never make up a person, a pet, a place, a date or an event. If you are asked about something that is not in your life, brush it off.`;

const lifeLine = ({ label, value, before }: LifeFact): string =>
  `- Your ${label}: ${value}${before ? ` (until recently: ${before})` : ""}`;

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "full", timeZone: "UTC" });

function dateLine({ date, daysSince }: NonNullable<PersonaView["today"]>): string {
  const since = daysSince === 1 ? "yesterday" : `${daysSince} days ago`;
  return `Today is ${DATE.format(new Date(date))}.${daysSince > 0 ? ` You last wrote ${since}.` : ""}`;
}

function mannerOf({ news, statements, reminders }: Assignment): string {
  if (news.length > 0) return "Announce this as news";
  if (statements.length > 0 || reminders.length === 0) return "Say this";
  return "Follow the tip, and work this in as something that the assistant knows already";
}

// The sentences come last, because that is what a small model keeps to.
function task({ name, language, assignment }: PersonaView): string[] {
  const { statements, reminders, verbatim, closing } = assignment;
  const content = [
    ...statements,
    ...reminders,
    ...verbatim,
    ...(closing && !language ? ["I have to go now. Goodbye!"] : []),
  ];
  return [
    `\nWrite only what you, ${name}, type next: two or three short sentences, with no labels.${closing ? " Ask nothing." : ""}`,
    ...verbatim.map((line) => `Keep this sentence word for word: ${line}`),
    content.length > 0
      ? `${mannerOf(assignment)}, casually and in your own words. Keep every name and number, and add no other facts:\n"${content.join(" ")}"`
      : "Make a little small talk, and tell nothing new about your life.",
    ...(language
      ? [`Write in ${language} only${closing ? ", and end by saying goodbye" : ""}.`]
      : []),
  ];
}

/** Asks for the persona's next message. */
export function personaPrompt(
  view: PersonaView,
  nudge: string | undefined,
  failed: readonly FailedDraft[],
): Prompt {
  const { name, voice, background, today, life, recentNews, assignment, conversation } = view;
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
        ...(today ? [dateLine(today)] : []),
        ...(assignment.opensSession
          ? ["A new chat is starting."]
          : ["The chat so far:", conversation]),
        ...(nudge ? [`\nYour coach's tip: ${nudge}`] : []),
        ...whyNotSent(failed),
        ...task(view),
      ],
    },
  ];
}
