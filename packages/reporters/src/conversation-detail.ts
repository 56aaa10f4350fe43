import type { Conversation, ConversationResult, FactTimeline } from "@doubleblind/core";

/** All that a report can say of one conversation. */
export interface ConversationDetail {
  /** What happened. */
  conversation: Conversation;
  /** How it was scored. */
  result: ConversationResult;
  /** Each fact's way through the target's memory. Empty unless it is a memory test. */
  timelines: FactTimeline[];
}
