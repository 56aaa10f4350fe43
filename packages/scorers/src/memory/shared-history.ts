import type { CheckResult, Conversation } from "@doubleblind/core";

/** Probes that follow one history and come from one user may have taught each other. */
export async function sharedHistoryWarning(
  rows: readonly CheckResult[],
  conversations: () => AsyncIterable<Conversation>,
): Promise<string | undefined> {
  if (rows.filter(({ id }) => id === "probe").length < 2) return undefined;
  for await (const { scenario, probes } of conversations()) {
    const shared = probes.filter(({ kind, fromSnapshot }) => kind === "custom" && !fromSnapshot);
    if ("history" in scenario && scenario.history?.length && shared.length > 1) {
      return `The target restored no snapshot, so one user asked ${shared.length} probes of "${scenario.name}". If it remembers what it is asked, an earlier probe may have changed a later answer.`;
    }
  }
  return undefined;
}
