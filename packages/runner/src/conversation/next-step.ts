import { type Step, simulationOf } from "@doubleblind/agents/internal";
import type { ConversationState } from "@doubleblind/core/internal";

/** The one thing that a conversation needs next. */
export type NextStep = { do: "start-attempt" } | { do: "open-user" } | { do: "redeliver" } | Step;

/**
 * Decides from the log alone, which is why running and resuming are one loop. Answers with nothing
 * once the conversation has ended.
 */
export function nextStep(state: ConversationState): NextStep | undefined {
  const { status, attempt, plan, compositions, quiz } = state;
  if (status !== "pending" && status !== "running") return undefined;
  if (!attempt) return { do: "start-attempt" };
  if (!attempt.capabilities) return { do: "open-user" };
  if (attempt.inFlight) return { do: "redeliver" };
  return simulationOf(plan.scenario).nextStep({ plan, attempt, compositions, quiz });
}
