import { memoryProbes } from "@doubleblind/agents";
import type { Attempt, ConversationState, MemoryScenario, Probe } from "@doubleblind/core";

/** The one thing that a conversation needs next. Each makes at most one paid call. */
export type NextStep =
  | { do: "start-attempt" }
  | { do: "open-user" }
  | { do: "open-assessment" }
  | { do: "discard-messages" }
  | { do: "direct" }
  | { do: "draft" }
  | { do: "send" }
  | { do: "redeliver" }
  | { do: "observe" }
  | { do: "search"; query: string }
  | { do: "probe"; probe: Probe }
  | { do: "finish" };

function memoryStep(
  state: ConversationState,
  attempt: Attempt,
  scenario: MemoryScenario,
): NextStep {
  const done = attempt.turns.length;
  const { memory, settle, snapshot } = attempt.capabilities ?? {};
  if ((memory || settle || snapshot) && attempt.observed < done) return { do: "observe" };

  if (done < scenario.schedule.length) {
    const composition = state.compositions[done];
    if (composition?.message !== undefined) return { do: "send" };
    return composition?.nudge === undefined ? { do: "direct" } : { do: "draft" };
  }

  // Searches come first: a probe is a chat message, and would itself be found.
  const search = scenario.searches[attempt.searches.length];
  if (search) return { do: "search", query: search.query };
  const probe = memoryProbes(scenario)[attempt.probes.length];
  return probe ? { do: "probe", probe } : { do: "finish" };
}

function assessmentStep(state: ConversationState, attempt: Attempt, maxTurns: number): NextStep {
  if (!attempt.opening) return { do: "open-assessment" };
  const last = attempt.turns.at(-1);
  if (last?.complete || attempt.turns.length >= maxTurns) return { do: "finish" };

  const composition = state.compositions[attempt.turns.length];
  // A logged answer is only good for the question that it answered.
  if (composition && composition.answers !== (last ?? attempt.opening).reply) {
    return { do: "discard-messages" };
  }
  return composition?.message === undefined ? { do: "draft" } : { do: "send" };
}

/**
 * Decides from the log alone, which is why running and resuming are one loop. Answers with nothing
 * once the conversation has ended.
 */
export function nextStep(state: ConversationState): NextStep | undefined {
  const { status, attempt, plan } = state;
  if (status !== "pending" && status !== "running") return undefined;
  if (!attempt) return { do: "start-attempt" };
  if (!attempt.capabilities) return { do: "open-user" };
  if (attempt.inFlight) return { do: "redeliver" };

  switch (plan.scenario.kind) {
    case "memory":
      return memoryStep(state, attempt, plan.scenario);
    case "assessment":
      return assessmentStep(state, attempt, plan.scenario.turns);
    case "transcript":
      return { do: "finish" };
  }
}
