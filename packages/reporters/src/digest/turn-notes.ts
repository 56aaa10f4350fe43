import type { AnsweredProbe, MemoryHistory, Turn } from "@doubleblind/core";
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

/** How far an evaluator says that each criterion has come. */
export const criteriaNote = (state: Turn["state"]): string =>
  Object.entries(state?.criteria ?? {})
    .filter(([, progress]) => progress !== "not_started")
    .map(([id, progress]) => `${id} ${progress}`)
    .join(", ");

/** The facts that entered the target's memory at a turn. */
export const storedNote = (memory: MemoryHistory | undefined, turn: number): string =>
  joined(
    (memory?.facts ?? []).map(
      ({ since, entry }) => since === turn && joined([entry.key, entry.value], ": "),
    ),
    "; ",
  );

/** The probes that followed turn `at`, or else came at the end, each with its index. */
export const probesAt = (
  probes: readonly AnsweredProbe[],
  at?: number,
): [index: number, probe: AnsweredProbe][] =>
  [...probes.entries()].filter(([, probe]) => probe.at === at);
