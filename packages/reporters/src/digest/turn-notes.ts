import type { AnsweredProbe, Turn } from "@doubleblind/core";
import { duration } from "../text/figures.js";
import { joined } from "../text/wording.js";

type Noted = Pick<Turn, "sessionId" | "sentAt" | "source" | "inherited" | "latencyMs">;

/** The scenario's own time, in its own zone, so that "yesterday" in a message adds up. */
export const clockTime = (sentAt: string): string => sentAt.slice(0, 16).replace("T", " ");

/** What stands beside a turn's number in a transcript. */
export function turnNotes(turn: Noted, previous: Noted | undefined): string {
  return joined([
    turn.sentAt && clockTime(turn.sentAt),
    previous && turn.sessionId !== previous.sessionId && "new session",
    turn.source === "fallback" && "fallback line",
    turn.inherited && "inherited",
    turn.latencyMs !== undefined && duration(turn.latencyMs),
  ]);
}

/** The probes that followed turn `at`, or else came at the end, each with its index. */
export const probesAt = (
  probes: readonly AnsweredProbe[],
  at?: number,
): [index: number, probe: AnsweredProbe][] =>
  [...probes.entries()].filter(([, probe]) => probe.at === at);
