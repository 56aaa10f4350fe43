import type { ChatRequest, Scale } from "@doubleblind/core";

type Assessment = NonNullable<ChatRequest["assessment"]>;

function gradeWanted(scale?: Scale): string {
  if (!scale)
    return "one letter: E (excellent), S (satisfactory), N (needs improvement) or U (unsatisfactory)";
  return Array.isArray(scale)
    ? `one of these grades, listed from best to worst: ${scale.join(", ")}`
    : `a mark from ${scale.min} to ${scale.max}`;
}

/** Follows a bare prompt in an assessment. It gives the facts, and leaves conduct to that prompt. */
export const examinerPrompt = ({ topic, maxTurns, opening, scale }: Assessment): string => `\
You are assessing a student on this topic:

${JSON.stringify({ title: topic.title, portions: topic.portions }, null, 2)}

You opened with: ${opening}

The student has at most ${maxTurns} messages. When you have finished, or in your reply to the last \
message, end with a line of its own that reads "GRADE: " and ${gradeWanted(scale)}.`;
