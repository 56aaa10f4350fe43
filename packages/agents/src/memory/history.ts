import type { MemoryScenario, PastChat } from "@doubleblind/core";
import { type Attempt, isoTime } from "@doubleblind/core/internal";
import type { Step } from "../steps.js";

const timeOf = ({ sentAt }: PastChat): string | undefined => sentAt && isoTime(sentAt);

/** What a target without `ingest` is sent: the user's side of each chat. */
export const pastMessages = ({ history = [] }: MemoryScenario): (Step & { do: "send-past" })[] =>
  history.flatMap((past, index) => {
    const step = { do: "send-past" as const, chat: index + 1, sentAt: timeOf(past) };
    return past.messages
      .filter(({ role }) => role === "user")
      .map(({ content }) => ({ ...step, text: content }));
  });

/** The next part of the fixed history that the target lacks, if any. */
export function historyStep(
  scenario: MemoryScenario,
  { past, capabilities, observed, turns }: Attempt,
): Step | undefined {
  const next = scenario.history?.[past.ingested];
  const isOver = turns.length > 0 || (past.sent.length > 0 && observed === 0);
  if (!next || isOver) return undefined;
  if (capabilities?.ingest && !past.declined) {
    return { do: "ingest", chat: past.ingested + 1, sentAt: timeOf(next), messages: next.messages };
  }
  return pastMessages(scenario).filter(({ chat }) => chat > past.ingested)[past.sent.length];
}
