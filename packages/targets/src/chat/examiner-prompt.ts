import type { ChatRequest, Reply } from "@doubleblind/core";
import { replySchema } from "@doubleblind/core";

type Assessment = NonNullable<ChatRequest["assessment"]>;

/** Follows a bare prompt in an assessment. It gives the facts, and leaves conduct to that prompt. */
export const examinerPrompt = ({ topic, maxTurns, opening }: Assessment): string => `\
You are assessing a student on this topic:

${JSON.stringify({ title: topic.title, portions: topic.portions }, null, 2)}

You opened with: ${opening}

The student has at most ${maxTurns} messages. When you have finished, or in your reply to the last \
message, end with a line of its own that reads "GRADE: " and one letter: E (excellent), \
S (satisfactory), N (needs improvement) or U (unsatisfactory).`;

const GRADE_LINE = /(?:^|\n)[* ]*GRADE:[* ]*([ESNU])[*. ]*$/;

/** Takes the grade that `examinerPrompt` asks for off the end of a reply. */
export function withGrade(answer: Reply): Reply {
  const text = answer.reply.trimEnd();
  const found = GRADE_LINE.exec(text);
  if (!found) return answer;
  const reply = text.slice(0, found.index).trimEnd() || text;
  return replySchema.parse({ ...answer, reply, grade: found[1], complete: true });
}
