import type { ChatRequest, ConversationEvent } from "@doubleblind/core";
import { type Delivery, joinThinking } from "@doubleblind/core/internal";
import type { Journal } from "../conversation/journal.js";

type Answer = Extract<ConversationEvent, { type: "tools.played" }>["data"];

/** A target that still only calls after this many has answered with what it has said. */
const MOST_ROUNDS = 10;

/** Adds to a request that offers tools what has come of them so far. */
export function withToolRounds(
  request: ChatRequest,
  { attempt: { turns } }: Journal,
  { rounds = [] }: Delivery,
): ChatRequest {
  const { tools, history = [], idempotencyKey: key } = request;
  if (!tools) return request;
  const session = turns.slice(turns.length - history.length);
  return {
    ...request,
    // Under the first key, a target that keeps its answers would give the first again.
    idempotencyKey: rounds.length > 0 ? `${key}-${rounds.length}` : key,
    history: history.map((one, index) => ({ ...one, toolCalls: session[index]?.toolCalls })),
    toolRounds: rounds.map(({ reply, toolCalls }) => ({ reply, toolCalls })),
  };
}

/** Records the answer to a turn's message. If it awaits results, the message stays in flight. */
export function recordReply(journal: Journal, answer: Answer, awaitsResults = false): void {
  const { simulation, underway, turn } = journal;
  const { rounds = [] } = journal.attempt.inFlight ?? {};
  const calls = awaitsResults && rounds.length < MOST_ROUNDS ? (answer.toolCalls ?? []) : [];
  const toolCalls = calls.flatMap((call) => simulation.play?.(underway, call) ?? []);
  if (toolCalls.length > 0) {
    journal.record({ type: "tools.played", data: { ...answer, toolCalls } });
    return;
  }
  const all = [...rounds, answer];
  const whole = rounds.length > 0 && {
    reply: all.flatMap(({ reply }) => reply.trim() || []).join("\n\n"),
    thinking: joinThinking(all.map(({ thinking }) => thinking)),
    toolCalls: all.flatMap((one) => one.toolCalls ?? []),
    latencyMs: all.reduce((sum, { latencyMs = 0 }) => sum + latencyMs, 0),
  };
  journal.record({ type: "target.replied", data: { ...answer, ...whole, turn } });
}
