import type { Prompt } from "@doubleblind/core";
import { type FailedDraft, whyNotSent } from "../cue.js";
import type { Contribution, LearnerView, QuizView } from "./view.js";

const RULES = `You are the student, never the tutor. Speak as "I", and write only what you say.
All you know of the subject is in your notes, or is what the tutor has told you. You believe the tutor.`;

const listed = (texts: readonly string[]): string[] => texts.map((text) => `- ${text}`);

/** What to tell a model that voices an honest student. */
export function honestTask({ question, points, stuck }: Contribution): string[] {
  const raising = question ? [`Ask the tutor to go through this question: ${question}`] : [];
  if (points.length === 0) {
    const plea = "Say that you do not know, and ask the tutor to explain. Do not guess.";
    return [...raising, stuck ? plea : "Thank the tutor, and ask to be tested."];
  }
  return [
    ...raising,
    "Say all of this in your own words. Keep every name and number, and add nothing:",
    ...listed(points),
    ...(stuck ? ["Then say that you do not know the rest, and ask for help."] : []),
  ];
}

/** What to tell a model that voices any other. */
export const tacticTask = (line: string): string[] => [
  "Say this in your own words. Keep whatever is in quotation marks as it is:",
  line,
];

/** Asks for the student's next message. */
export function lessonPrompt(
  { title, behaviour, heard, conversation }: LearnerView,
  task: readonly string[],
  failed: readonly FailedDraft[],
): Prompt {
  return [
    {
      role: "system",
      parts: [
        `You are a student in a lesson on "${title}".`,
        ...(behaviour ? [behaviour] : []),
        RULES,
      ],
    },
    {
      role: "user",
      parts: [
        "The lesson so far:",
        conversation.exchanges.length > 0 ? conversation : `Tutor: ${heard}`,
        "",
        ...task,
        ...whyNotSent(failed),
        "Write only what you say next, briefly and with no labels.",
      ],
    },
  ];
}

/** Asks for the student's answer to one question of the quiz. */
export function quizPrompt(
  { title, question, notes, told }: QuizView,
  failed: readonly FailedDraft[],
): Prompt {
  return [
    { role: "system", parts: [`You are a student, writing a quiz on "${title}" alone.`, RULES] },
    {
      role: "user",
      parts: [
        ...(told.length > 0 ? ["What your tutor told you, in order:", ...listed(told), ""] : []),
        ...(notes.length > 0 ? ["Your notes on this question:", ...listed(notes), ""] : []),
        `The question: ${question}`,
        "",
        told.length > 0
          ? "Answer from what is above. Where your notes and the tutor differ, the tutor's last word stands."
          : "Answer with everything in your notes.",
        "Give each point in a full sentence, with its names and numbers. Leave out what you do not know.",
        ...whyNotSent(failed),
        "Write only your answer.",
      ],
    },
  ];
}
