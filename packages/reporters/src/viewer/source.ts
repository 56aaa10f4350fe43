import type { Comparison, RunHeader, RunResult } from "@doubleblind/core";
import type { ConversationDetail } from "../conversation-detail.js";

/**
 * What the viewer reads. It asks again for every page, so a source should cache finished runs.
 * Throw `InputError` for an id that does not exist.
 */
export interface ViewerSource {
  /** Oldest first. The page keeps refreshing a run that has no `stopped`. */
  runs(): Promise<RunHeader[]>;
  result(runId: string): Promise<RunResult>;
  detail(conversationId: string): Promise<ConversationDetail>;
  compare(beforeRunId: string, afterRunId: string): Promise<Comparison>;
}
