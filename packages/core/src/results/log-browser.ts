import type { Conversation } from "../replay/conversation.js";
import type { RunHeader } from "../replay/run.js";
import type { Comparison, VariantComparison } from "./comparison.js";
import type { FactTimeline } from "./fact-timeline.js";
import type { ConversationResult, RunResult } from "./run-result.js";

/** All that a report can say of one conversation. */
export interface ConversationDetail {
  /** What happened. */
  conversation: Conversation;
  /** How it was scored. */
  result: ConversationResult;
  /** Each fact's way through the target's memory. Empty unless it is a memory test. */
  timelines: FactTimeline[];
}

/**
 * A scored log, as the viewer reads it. The viewer asks again for every page, so finished runs should
 * be cached. An id that does not exist is an `InputError`.
 */
export interface LogBrowser {
  /** Oldest first. The page keeps refreshing a run that has no `stopped`. */
  runs(): Promise<RunHeader[]>;
  result(runId: string): Promise<RunResult>;
  detail(conversationId: string): Promise<ConversationDetail>;
  compare(beforeRunId: string, afterRunId: string): Promise<Comparison>;
  /** Without it, the viewer compares only two runs at a time. */
  compareVariants?(runIds: readonly string[]): Promise<VariantComparison>;
}
