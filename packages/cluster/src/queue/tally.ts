import { type PlannedConversation, plannedConversations, type Run } from "@doubleblind/core";
import { type ConversationState, conversationOf, readState } from "@doubleblind/core/internal";
import type { DriveRunOptions, Progress, Totals } from "@doubleblind/runner";
import { plannedMessages, totalsOf } from "@doubleblind/runner/internal";

const sum = <T>(items: Iterable<T>, of: (item: T) => number): number =>
  [...items].reduce((total, item) => total + of(item), 0);

/** Which of a run's conversations are still to end. It takes the log's word, never a job's. */
export class Tally {
  readonly #open: Map<string, PlannedConversation>;
  readonly #spent = new Map<string, Totals>();
  readonly #total: { conversations: number; messages: number };
  #endedMessages = 0;

  constructor(
    private readonly run: Run,
    private readonly options: Pick<DriveRunOptions, "log" | "onConversation">,
  ) {
    const plans = run.plan.flatMap((entry) => plannedConversations(run, entry));
    this.#open = new Map(plans.map((plan) => [plan.id, plan]));
    this.#total = { conversations: plans.length, messages: sum(plans, plannedMessages) };
  }

  get open(): string[] {
    return [...this.#open.keys()];
  }

  get spent(): Totals {
    const of = (name: keyof Totals): number => sum(this.#spent.values(), (each) => each[name]);
    return { calls: of("calls"), tokens: of("tokens"), cost: of("cost") };
  }

  /** Reads a conversation, and ticks it off if its status is one of `ends`. True once it is. */
  async check(id: string, ends: readonly ConversationState["status"][]): Promise<boolean> {
    const plan = this.#open.get(id);
    if (!plan) return true;
    const state = await readState(this.options.log, plan);
    this.#spent.set(id, totalsOf(state.spend, this.run.settings.prices));
    if (!ends.includes(state.status)) return false;
    this.#open.delete(id);
    this.#endedMessages += plannedMessages(plan);
    this.options.onConversation?.(conversationOf(state));
    return true;
  }

  progress(running: number): Progress {
    const { conversations, messages } = this.#total;
    return {
      runId: this.run.id,
      total: conversations,
      done: conversations - this.#open.size,
      running,
      tokens: this.spent.tokens,
      share: messages === 0 ? 1 : this.#endedMessages / messages,
    };
  }
}
