import type { ChatMessage, Conversation } from "@doubleblind/core";
import { InputError } from "@doubleblind/core";
import {
  conversationOf,
  evolve,
  initialState,
  parseInput,
  transcriptEvents,
} from "@doubleblind/core/internal";
import { z } from "zod";

const messagesSchema = z.array(
  z.object({ role: z.enum(["system", "user", "assistant"]), content: z.string() }),
);

const joined = (before: string | undefined, text: string): string =>
  before ? `${before}\n\n${text}` : text;

/**
 * A conversation that `score` takes, from messages of your own. Consecutive messages from one side
 * are joined. System messages, and a last message that has no answer, are left out.
 */
export function conversationFromMessages(messages: readonly ChatMessage[]): Conversation {
  const start = { message: "", reply: "" };
  const turns: (typeof start)[] = [];
  let unanswered: string | undefined;
  for (const { role, content } of parseInput(messagesSchema, messages, "list of messages")) {
    if (role === "user") unanswered = joined(unanswered, content);
    if (role !== "assistant") continue;
    if (unanswered !== undefined) turns.push({ message: unanswered, reply: "" });
    unanswered = undefined;
    const turn = turns.at(-1) ?? start;
    turn.reply = joined(turn.reply, content);
  }
  if (turns.length === 0) throw new InputError("No user's message has an answer.");

  const scenario = { kind: "transcript" as const, name: "messages" };
  const plan = { id: "messages-1", runId: "messages", number: 1, scenario, trial: 1, seed: 1 };
  const state = initialState(plan);
  const at = new Date(0).toISOString();
  for (const event of transcriptEvents({ opening: start.reply, turns })) evolve(state, event, at);
  return conversationOf(state);
}

/** A program in JavaScript can pass anything, and would otherwise fail deep inside a check. */
export function requireConversation({ scenario, turns }: Partial<Conversation>): void {
  if (scenario && turns?.every(({ rejected }) => rejected)) return;
  throw new InputError(
    "This is not a conversation from a log. To score messages of your own, pass `conversationFromMessages(messages)`.",
  );
}
