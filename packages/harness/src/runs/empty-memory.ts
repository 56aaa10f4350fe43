import { type Log, type RunResult, replay } from "@doubleblind/core";

export const EMPTY_MEMORY =
  "The target recalled facts, yet its memory was empty in every snapshot. Check that its memory route asks about the same user as the chat does.";

/** A target that recalls what it never shows is more likely miswired than forgetful. */
export async function hidesItsMemory(log: Log, result: RunResult): Promise<boolean> {
  const has = (check: string, outcome: string): boolean =>
    result.conversations.some(({ checks }) =>
      checks.some(({ id, status }) => id === check && status === outcome),
    );
  // The rows settle it for most runs, which are then not read again.
  if (!has("recall", "pass") || !has("fact-extraction", "fail") || has("fact-extraction", "pass"))
    return false;
  for await (const { memory } of replay(log, result.runId)) {
    if (memory && memory.facts.length > 0) return false;
  }
  return true;
}
