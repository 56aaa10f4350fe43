import type { CheckResult, Conversation } from "@doubleblind/core";

/** A target that recalls what it never shows is more likely miswired than forgetful. */
export async function emptyMemoryWarning(
  rows: readonly CheckResult[],
  conversations: () => AsyncIterable<Conversation>,
): Promise<string | undefined> {
  const has = (check: string, outcome: string): boolean =>
    rows.some(({ id, status }) => id === check && status === outcome);
  // The rows settle it for most runs, which are then not read again.
  if (!has("recall", "pass") || !has("fact-extraction", "fail") || has("fact-extraction", "pass"))
    return undefined;
  for await (const { memory } of conversations()) {
    if (memory && memory.facts.length > 0) return undefined;
  }
  return "The target recalled facts, yet its memory was empty in every snapshot. Check that its memory route asks about the same user as the chat does.";
}
