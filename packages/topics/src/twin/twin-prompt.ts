import type { ChatMessage, Portion, Topic } from "@doubleblind/core";

const INSTRUCTIONS = `You write a fictional twin of a real course, one question at a time.
The twin has the same level, the same style of question and the same kinds of criteria, but it is about
something invented. Keep none of the real names, numbers or ideas: somebody who knows the real course
must be unable to answer, and so must somebody with only common sense.

Reply with JSON:
- "passage": a paragraph of study text that states every fact that the answers need.
- "question": what the student is asked. It must not contain any marker.
- "criteria": one for each real criterion, in order. Each has a "description" of what is looked for,
  a "marker" (the invented term or number that only a right answer holds), a "reference" (the right
  answer in a sentence, with the marker), and a "misconception" (a wrong answer, without the marker).`;

/** What the twin is called, what has been written of it, and the invented words for the next part. */
export interface TwinBrief {
  title: string;
  passages: readonly string[];
  terms: readonly string[];
  theme?: string | undefined;
}

/** Asks for the twin of one portion. */
export function twinPrompt(real: Topic, portion: Portion, brief: TwinBrief): ChatMessage[] {
  const { title, passages, terms, theme } = brief;
  const criteria = portion.criteria.map(
    ({ description, reference }, index) => `${index + 1}. ${description}: ${reference}`,
  );
  const request = [
    `Real course: ${real.title}\nReal question: ${portion.question}\nReal criteria:\n${criteria.join("\n")}`,
    `The twin is called "${title}".${theme ? ` Its setting is ${theme}.` : ""}`,
    ...(passages.length > 0 ? [`Its study text so far:\n${passages.join("\n")}`] : []),
    `Write ${criteria.length} criteria. Use these invented terms as their markers, in order: ${terms.join(", ")}. Explain each in the passage.`,
  ];
  return [
    { role: "system", content: INSTRUCTIONS },
    { role: "user", content: request.join("\n\n") },
  ];
}

/** Sends a draft back. */
export function redraftPrompt(draft: string, faults: readonly string[]): ChatMessage[] {
  return [
    { role: "assistant", content: draft || "(nothing)" },
    { role: "user", content: `That draft was rejected. ${faults.join(" ")} Write the JSON again.` },
  ];
}
