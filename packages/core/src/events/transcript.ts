import type { ToolCall } from "../contracts/protocol.js";
import type { Conversation } from "../replay/conversation.js";
import type { ConversationEvent } from "./codec.js";

interface Transcript {
  opening?: string;
  turns: readonly { message: string; reply: string; toolCalls?: ToolCall[] }[];
}

/** The events of a conversation that was held elsewhere. */
export function transcriptEvents({ opening, turns }: Transcript): ConversationEvent[] {
  const sessionId = "imported";
  return [
    { type: "attempt.started", data: { userId: "imported" } },
    ...(opening
      ? [{ type: "assessment.opened" as const, data: { reply: opening, sessionId } }]
      : []),
    ...turns.flatMap(({ message, reply, toolCalls }, index): ConversationEvent[] => {
      const turn = index + 1;
      return [
        { type: "message.composed", data: { turn, text: message, source: "imported" } },
        { type: "message.sent", data: { turn, sessionId, key: String(turn) } },
        { type: "target.replied", data: { turn, reply, toolCalls } },
      ];
    }),
    { type: "conversation.ended", data: { outcome: "completed" } },
  ];
}

/** It was held elsewhere: no simulator of ours took part, and nothing was asked of the target. */
export const isImported = ({ turns }: Pick<Conversation, "turns">): boolean =>
  turns[0]?.source === "imported";
