import { InputError } from "../errors.js";
import { decodeConversationEvent } from "../events/codec.js";
import type { Log } from "../log/log.js";
import { splitConversationId, streamOf } from "../log/streams.js";
import type { Conversation, PlannedConversation } from "./conversation.js";
import { type ConversationState, conversationOf, initialState } from "./conversation-state.js";
import { evolve } from "./evolve.js";
import { findPlanned, plannedConversations, readPlan, readRunHeader } from "./run.js";

/** Folds a conversation's stream. */
export async function readState(log: Log, plan: PlannedConversation): Promise<ConversationState> {
  const state = initialState(plan);
  for (const stored of await log.read(streamOf.conversation(plan.id))) {
    evolve(state, decodeConversationEvent(stored), stored.at);
  }
  return state;
}

/** A run's conversations in the order of its plan, one at a time, so that any run fits in memory. */
export async function* replay(log: Log, runId: string): AsyncGenerator<Conversation> {
  const run = await readRunHeader(log, runId);
  for await (const entry of readPlan(log, run)) {
    for (const plan of plannedConversations(run, entry)) {
      yield conversationOf(await readState(log, plan));
    }
  }
}

/** What a run planned for the conversation with this id. */
export async function readPlanned(log: Log, id: string): Promise<PlannedConversation> {
  const parts = splitConversationId(id);
  const plan =
    parts && (await findPlanned(log, await readRunHeader(log, parts.runId), parts.number));
  if (!plan) throw new InputError(`The log has no conversation "${id}".`);
  return plan;
}

/** One conversation, by its id. */
export async function readConversation(log: Log, id: string): Promise<Conversation> {
  return conversationOf(await readState(log, await readPlanned(log, id)));
}
