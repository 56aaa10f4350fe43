import type { Conversation, MemoryScenario } from "@doubleblind/core";
import { clockTime } from "../digest/turn-notes.js";
import { plural } from "../text/figures.js";

/** A history can be a thousand messages long, and is in the scenario's file, so it is only summed up. */
export function fixedPastLines(
  { history = [] }: MemoryScenario,
  { probes }: Pick<Conversation, "probes">,
): string[] {
  if (history.length === 0) return [];
  const messages = history.reduce((sum, chat) => sum + chat.messages.length, 0);
  const times = history.flatMap(({ sentAt }) => (sentAt ? clockTime(sentAt) : []));
  const span = [...new Set([times[0], times.at(-1)])].join(" to ");
  const shared = probes.filter(({ kind, fromSnapshot }) => kind === "custom" && !fromSnapshot);
  return [
    `The target was given a fixed past of ${plural(history.length, "chat")} and ${plural(messages, "message")}${span && `, dated ${span}`}.`,
    ...(shared.length > 1
      ? ["It restored no snapshot, so an earlier probe may have changed a later answer."]
      : []),
  ];
}
