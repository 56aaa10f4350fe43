import { simulationOf } from "@doubleblind/agents/internal";
import type { PlannedConversation } from "@doubleblind/core";
import type { ConversationState } from "@doubleblind/core/internal";
import { totalsOf } from "../gateway/budget.js";

/** How far a run has come. */
export interface Progress {
  runId: string;
  /** The name of the run's target, where several are run side by side. */
  variant?: string;
  /** Conversations. */
  total: number;
  done: number;
  running: number;
  tokens: number;
  /** The share of all messages and probes that is behind us, from 0 to 1. */
  share: number;
}

/** The most messages that the target gets in a conversation. */
export function plannedMessages({
  scenario,
  frozen,
}: Pick<PlannedConversation, "scenario" | "frozen">): number {
  return simulationOf(scenario).size({ scenario, frozen }).messages;
}

/** Follows conversations as they start and end. Reading it costs only as much as are running. */
export class ProgressTracker {
  readonly #running = new Set<ConversationState>();
  readonly #planned: number;
  #ended = { count: 0, tokens: 0, messages: 0 };

  constructor(
    private readonly runId: string,
    private readonly plans: readonly PlannedConversation[],
  ) {
    this.#planned = plans.reduce((sum, plan) => sum + plannedMessages(plan), 0);
  }

  start(state: ConversationState): void {
    this.#running.add(state);
  }

  end(state: ConversationState): void {
    this.#running.delete(state);
    this.#ended.tokens += totalsOf(state.spend).tokens;
    if (state.status === "pending" || state.status === "running") return;
    this.#ended.count += 1;
    this.#ended.messages += plannedMessages(state.plan);
  }

  read(): Progress {
    let { tokens, messages } = this.#ended;
    for (const { spend, attempt } of this.#running) {
      tokens += totalsOf(spend).tokens;
      messages += attempt ? attempt.turns.length + attempt.probes.length : 0;
    }
    return {
      runId: this.runId,
      total: this.plans.length,
      done: this.#ended.count,
      running: this.#running.size,
      tokens,
      share: this.#planned === 0 ? 1 : messages / this.#planned,
    };
  }
}
