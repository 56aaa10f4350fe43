import type { Journal } from "../conversation/journal.js";
import type { Gateway } from "../gateway/gateway.js";
import { NoLongerShown } from "./look-up.js";
import { readMemory } from "./observe.js";

/** Why a resumed conversation must start again as a fresh user, if it is no longer a fair test. */
export async function reasonToRestart(
  journal: Journal,
  gateway: Gateway,
): Promise<string | undefined> {
  const {
    attempt,
    underway,
    simulation: { recovery },
  } = journal;
  if (!attempt.capabilities || recovery.isOver?.(underway)) return undefined;
  const now = await gateway.capabilities();
  if (now.volatile || attempt.capabilities.volatile) {
    return "The target's state did not outlive the process that started this conversation.";
  }
  if (attempt.inFlight && !(now.idempotent && attempt.capabilities.idempotent)) {
    return "A message may have reached the target, and sending it twice is not safe.";
  }
  const { past, turns } = attempt;
  if (past.inDoubt)
    return "A past chat may have reached the target, and giving it twice is not safe.";
  const reason = recovery.onResume?.(underway);
  const told = past.ingested + past.sent.length + turns.length;
  if (reason || !recovery.onMemory || told === 0) return reason;
  const memory = await readMemory(journal, gateway).catch((error: unknown) => {
    // A target that has been restarted meanwhile may no longer know the user.
    if (error instanceof NoLongerShown && !gateway.shutdown.stop) return { facts: [] };
    throw error;
  });
  return memory && recovery.onMemory(underway, memory);
}
