import { InputError, type ToolCall } from "@doubleblind/core";
import { type Entry, entriesOf } from "./formats.js";
import { recordsOf } from "./records.js";

/** What a user said, and everything that the assistant said and did in answer. */
export interface TranscriptTurn {
  message: string;
  /** Blank if the assistant only called tools. */
  reply: string;
  toolCalls?: ToolCall[];
}

/** A conversation that was held elsewhere. */
export interface Transcript {
  turns: TranscriptTurn[];
  /** What the assistant said before the user spoke. */
  opening?: string;
}

const joined = (before: string, text: string): string =>
  before && text ? `${before}\n\n${text}` : before || text;

function transcriptOf(entries: readonly Entry[]): Transcript {
  const start: TranscriptTurn = { message: "", reply: "" };
  const turns: TranscriptTurn[] = [];
  let unanswered: string | undefined;
  let awaited: { id?: string; call: ToolCall }[] = [];

  for (const entry of entries) {
    if (entry.from === "user") {
      unanswered = joined(unanswered ?? "", entry.text);
    } else if (entry.from === "assistant") {
      if (unanswered !== undefined) turns.push({ message: unanswered, reply: "" });
      unanswered = undefined;
      const turn = turns.at(-1) ?? start;
      turn.reply = joined(turn.reply, entry.text);
      if (entry.calls.length === 0) continue;
      turn.toolCalls = [...(turn.toolCalls ?? []), ...entry.calls.map(({ call }) => call)];
      awaited = [...entry.calls];
    } else if (entry.from === "tool") {
      const index = awaited.findIndex(({ id }) => !id || !entry.id || id === entry.id);
      const [asked] = index < 0 ? [] : awaited.splice(index, 1);
      if (asked) asked.call.result = entry.result;
    }
  }
  // A last message with no answer is dropped: the record ended, the assistant did not fall silent.
  if (turns.length === 0) throw new InputError("No user's message has an answer.");
  return { turns, ...(start.reply && { opening: start.reply }) };
}

/**
 * Reads OpenAI chat JSON Lines or ShareGPT. One bad conversation fails the whole file, with an
 * `InputError` that says where it is.
 */
export function readTranscripts(text: string, fileName: string): Transcript[] {
  const records = recordsOf(text, fileName);
  if (records.length === 0) throw new InputError(`${fileName} holds no conversations.`);
  return records.map(({ json, where }) => {
    try {
      return transcriptOf(entriesOf(json));
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${where}: ${error.message}`) : error;
    }
  });
}
