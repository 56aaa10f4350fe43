import {
  type AnsweredProbe,
  type Conversation,
  type ConversationEvent,
  memoryAt,
  type PlannedConversation,
} from "@doubleblind/core";
import { type ConversationState, memoryDifference, readState } from "@doubleblind/core/internal";
import { Journal } from "../conversation/journal.js";
import { Gateway } from "../gateway/gateway.js";
import type { DriveOptions } from "../options.js";

/** The first event of a conversation that takes over the first `turns` messages of another. */
export function inheritance(source: Conversation, turns: number): ConversationEvent {
  return {
    type: "conversation.inherited",
    data: {
      from: source.id,
      opening: source.opening,
      turns: source.turns
        .slice(0, turns)
        .map(({ message, source, intent, reply }) => ({ message, source, intent, reply })),
      quiz: source.quiz?.flatMap(({ when, portion, message, source }) =>
        when === "before" && message !== undefined && source ? [{ portion, message, source }] : [],
      ),
    },
  };
}

function copyProbe(journal: Journal, gateway: Gateway, answered: AnsweredProbe): void {
  const { reply, latencyMs: _, fromSnapshot: __, ...probe } = answered;
  const ids = { userId: journal.attempt.userId, sessionId: gateway.newId(), key: gateway.newId() };
  journal.record({ type: "probe.sent", data: { ...probe, ...ids } });
  journal.record({ type: "probe.answered", data: { reply } });
}

/** Records the inherited turns as they went in the source, without their latency: no call is made. */
function copyTurns(
  journal: Journal,
  gateway: Gateway,
  source: ConversationState,
  turns: number,
): void {
  const history = source.attempt?.memory;
  const { ingested = 0, sent = [] } = source.attempt?.past ?? {};
  const chat = sent.at(-1)?.chat ?? ingested;
  const observe = (turn: number): void => {
    const difference = history && memoryDifference(journal.attempt.memory, memoryAt(history, turn));
    const snapshot = chat > 0 ? source.attempt?.snapshots.get(turn) : undefined;
    journal.record({ type: "memory.observed", data: { turn, ...difference, snapshot } });
  };
  if (chat > 0) {
    journal.record({ type: "history.ingested", data: { chat } });
    observe(0);
  }
  for (const copied of source.attempt?.turns.slice(0, turns) ?? []) {
    const { number: turn, sessionId, sentAt, reply, engines, toolCalls } = copied;
    journal.record({
      type: "message.sent",
      data: { turn, sessionId, key: gateway.newId(), sentAt },
    });
    journal.record({ type: "target.replied", data: { turn, reply, engines, toolCalls } });
    observe(turn);
    // The snapshot was taken before the probes that follow its own turn, so those are asked anew.
    const probes = turn < turns ? source.attempt?.probes.filter(({ at }) => at === turn) : [];
    for (const probe of probes ?? []) copyProbe(journal, gateway, probe);
  }
}

/**
 * Brings a fresh user to the end of a fork's inherited turns from the target's own snapshot. If
 * there is none, or the target no longer knows it, this does nothing and the turns are resent.
 */
export async function restoreFork(
  plan: PlannedConversation,
  source: ConversationState,
  options: DriveOptions,
): Promise<boolean> {
  const { log, target } = options;
  const gateway = new Gateway(options);
  try {
    const journal = new Journal(await readState(log, plan), log, gateway.now);
    const turns = journal.state.compositions.length;
    const snapshot = source.attempt?.snapshots.get(turns);
    if (snapshot === undefined || !target.restore) return false;

    const userId = gateway.newId();
    const restored = await gateway
      .call(async (signal) => {
        await target.openUser?.({ userId, signal });
        return target.restore?.({ userId, snapshot, signal });
      })
      .catch(() => false);
    if (!restored) return false;

    journal.record({ type: "attempt.started", data: { userId } });
    journal.record({ type: "user.opened", data: { capabilities: await gateway.capabilities() } });
    copyTurns(journal, gateway, source, turns);
    await journal.commit();
    return true;
  } finally {
    gateway.release();
  }
}
