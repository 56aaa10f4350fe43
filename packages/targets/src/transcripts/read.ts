import { InputError, type ToolCall } from "@doubleblind/core";
import { type Entry, entriesOf } from "./formats.js";
import { recordsOf } from "./records.js";

/** What a user said, and everything that the assistant said and did in answer. */
export interface TranscriptTurn {
  message: string;
  /** Blank if the assistant only called tools. */
  reply: string;
  /** In the first turn, also those made before the user spoke. */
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

/** A call without its result yet. Those of one round were made with nothing in between. */
interface Awaited {
  id?: string;
  call: ToolCall;
  round: number;
}

/** Ids may be absent or used again, so a result goes to the first call that fits in the latest round. */
function askerOf(awaited: readonly Awaited[], id: string | undefined): Awaited | undefined {
  const same = awaited.filter((one) => id !== undefined && one.id === id);
  const fitting = same.length > 0 ? same : awaited.filter((one) => !one.id || !id);
  return fitting.find(({ round }) => round === fitting.at(-1)?.round);
}

function transcriptOf(entries: readonly Entry[]): Transcript {
  const start: TranscriptTurn = { message: "", reply: "" };
  const turns: TranscriptTurn[] = [];
  let unanswered: string | undefined;
  let awaited: Awaited[] = [];
  let round = 0;

  for (const entry of entries) {
    if (entry.from !== "assistant") round += 1;
    if (entry.from === "user") {
      unanswered = joined(unanswered ?? "", entry.text);
    } else if (entry.from === "assistant") {
      if (unanswered !== undefined) turns.push({ message: unanswered, reply: "" });
      unanswered = undefined;
      const turn = turns.at(-1) ?? start;
      turn.reply = joined(turn.reply, entry.text);
      if (entry.calls.length === 0) continue;
      turn.toolCalls = [...(turn.toolCalls ?? []), ...entry.calls.map(({ call }) => call)];
      awaited.push(...entry.calls.map((call) => ({ ...call, round })));
    } else if (entry.from === "tool") {
      const asked = askerOf(awaited, entry.id);
      awaited = awaited.filter((one) => one !== asked);
      if (asked) asked.call.result = entry.result;
    }
  }
  // A last message with no answer is dropped: the record ended, the assistant did not fall silent.
  const [first] = turns;
  if (!first) throw new InputError("No user's message has an answer.");
  // Checks and reports see calls only in turns.
  if (start.toolCalls) first.toolCalls = [...start.toolCalls, ...(first.toolCalls ?? [])];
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
