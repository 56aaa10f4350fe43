import { type ChatMessage, type ConversationResult, InputError } from "@doubleblind/core";
import { type ImportOptions, importThrough } from "../logs/import.js";
import { memorySpool } from "../logs/spool.js";
import { withRunLog } from "../runs/new-run.js";
import { reportRun } from "./rescore.js";

/** What to score messages against, and with whom. */
export interface MessagesOptions extends Omit<ImportOptions, "log"> {
  /** Keeps the conversation as a run, with what a reader or a judge said. By default nothing is kept. */
  log?: ImportOptions["log"];
}

/**
 * Scores one conversation that was held elsewhere, with every check that can apply to it. The
 * messages are in any format that `importTranscripts` reads, tool calls included.
 */
export async function scoreMessages(
  messages: readonly (ChatMessage | object)[],
  given: MessagesOptions = {},
): Promise<ConversationResult> {
  if (!Array.isArray(messages))
    throw new InputError("`scoreMessages` takes a list of messages, each with a role and content.");
  const source = { path: "messages", text: [JSON.stringify({ messages })] };
  return withRunLog(given.log, async (log) => {
    const options = { ...given, log };
    const { runId, result } = await importThrough(memorySpool(), source, options);
    const [scored] = (result ?? (await reportRun(runId, options))).conversations;
    if (!scored) throw new Error("An import has at least one conversation.");
    return scored;
  });
}
