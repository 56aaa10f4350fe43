import { type Simulation, simulationOf, type Underway } from "@doubleblind/agents/internal";
import type { ConversationEvent, Log, NewEvent } from "@doubleblind/core";
import {
  type Attempt,
  type ConversationState,
  encodeEvent,
  evolve,
  streamOf,
} from "@doubleblind/core/internal";

/**
 * A conversation's state and the way to its stream. Recording folds an event at once; committing
 * makes it durable. The runner commits before every outside call, so that nothing outside ever acts
 * on what the log lacks, and the steps between two calls share one append.
 */
export class Journal {
  #uncommitted: NewEvent[] = [];

  constructor(
    readonly state: ConversationState,
    private readonly log: Log,
    private readonly now: () => Date,
  ) {}

  get attempt(): Attempt {
    if (!this.state.attempt) throw new Error("The conversation has no attempt yet.");
    return this.state.attempt;
  }

  get simulation(): Simulation {
    return simulationOf(this.state.plan.scenario);
  }

  /** The conversation as its simulation is shown it. */
  get underway(): Underway {
    const { plan, compositions, quiz } = this.state;
    return { plan, compositions, quiz, attempt: this.attempt };
  }

  /** The number of the turn that is under way. */
  get turn(): number {
    return this.attempt.turns.length + 1;
  }

  record(event: ConversationEvent): void {
    const encoded = encodeEvent(event, this.now());
    evolve(this.state, event, encoded.at);
    this.#uncommitted.push(encoded);
  }

  async commit(): Promise<void> {
    const events = this.#uncommitted;
    if (events.length === 0) return;
    this.#uncommitted = [];
    const stream = streamOf.conversation(this.state.plan.id);
    await this.log.append(stream, this.state.seq - events.length, events);
  }
}
