import type { Conversation, MemoryScenario } from "@doubleblind/core";
import { plainText } from "@doubleblind/match/internal";
import { memoryProbes } from "./index.js";

/** Takes the scenario's questions, where they close an imported conversation, for its probes. */
export function withClosingQuestions(
  conversation: Conversation,
  scenario: MemoryScenario,
): Conversation {
  const { turns } = conversation;
  const questions = memoryProbes(scenario).filter(
    ({ kind, at }) => kind !== "isolation" && at === undefined,
  );
  const asked = turns.map(({ message, reply }) =>
    questions
      .filter(({ question }) => plainText(question) === plainText(message))
      .map((probe) => ({ ...probe, reply })),
  );
  // The first turn stays, since it is what shows the conversation to be imported.
  const told = Math.max(1, asked.findLastIndex((probes) => probes.length === 0) + 1);
  if (told === turns.length) return conversation;
  return { ...conversation, turns: turns.slice(0, told), probes: asked.slice(told).flat() };
}
