import type { Log, RunResult } from "@doubleblind/core";
import { streamOf } from "@doubleblind/core/internal";

const PARTICULAR = new Set(["runId", "startedAt", "durationMs", "latency"]);

/** A result without the ids and times that no two runs share. */
export function outcomeOf(result: RunResult): unknown {
  const text = JSON.stringify(result, (key, value) => (PARTICULAR.has(key) ? undefined : value));
  return JSON.parse(text.replaceAll(result.runId, "RUN"));
}

/** How many events of a type each conversation has. */
export function countsOf(log: Log, result: RunResult, type: string): Promise<number[]> {
  return Promise.all(
    result.conversations.map(async ({ id }) => {
      const events = await log.read(streamOf.conversation(id));
      return events.filter((event) => event.type === type).length;
    }),
  );
}
