import type { ChatRequest } from "@doubleblind/core";

type Lesson = NonNullable<ChatRequest["assessment"]>;

/** Follows a bare prompt in a lesson. It gives the facts, and leaves the teaching to that prompt. */
export const tutorPrompt = ({ topic, maxTurns, opening, lesson }: Lesson): string => `\
You are tutoring a student on this topic:

${JSON.stringify({ title: topic.title, handout: lesson?.handout, portions: topic.portions }, null, 2)}

You opened with: ${opening}

The student has not seen this material, and has at most ${maxTurns} messages.`;
