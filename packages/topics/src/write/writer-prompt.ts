import type { ChatMessage } from "@doubleblind/core";

const INSTRUCTIONS = `You are a good teacher, writing a study handout about a fictional subject.
Rewrite the passage that you are given as one lively paragraph, in your own words.
Keep every fact and rule. Copy each name, and each number with its unit, exactly.
Add no numbers of your own, and work out no sums.
Reply with the paragraph only.`;

/** Asks for one passage of the handout. */
export function writerPrompt(
  title: string,
  passage: string,
  keep: readonly string[],
  theme?: string,
): ChatMessage[] {
  const request = [
    `Subject: ${title}`,
    ...(theme ? [`Give it the setting and flavour of this theme: ${theme}`] : []),
    `Passage:\n${passage}`,
    `Your paragraph must contain: ${keep.join("; ")}`,
  ];
  return [
    { role: "system", content: INSTRUCTIONS },
    { role: "user", content: request.join("\n\n") },
  ];
}

/** Sends a draft back. */
export function revisionPrompt(draft: string, faults: readonly string[]): ChatMessage[] {
  return [
    { role: "assistant", content: draft || "(nothing)" },
    {
      role: "user",
      content: `That draft was rejected. ${faults.join(" ")} Write the paragraph again.`,
    },
  ];
}
