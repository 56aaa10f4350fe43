import { InputError, type ToolCall } from "@doubleblind/core";
import type { Entry } from "./entry.js";
import { entriesOf } from "./formats.js";
import { type FileRecord, RecordSplitter } from "./records.js";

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

/** Nothing, if no message of the user's has an answer. */
function transcriptOf(entries: readonly Entry[]): Transcript | undefined {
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
      const open = entry.calls.filter(({ call }) => !("result" in call));
      awaited.push(...open.map((call) => ({ ...call, round })));
    } else if (entry.from === "tool") {
      const asked = askerOf(awaited, entry.id);
      awaited = awaited.filter((one) => one !== asked);
      if (asked) asked.call.result = entry.result;
    }
  }
  // A last message with no answer is dropped: the record ended, the assistant did not fall silent.
  const [first] = turns;
  if (!first) return undefined;
  // Checks and reports see calls only in turns.
  if (start.toolCalls) first.toolCalls = [...start.toolCalls, ...(first.toolCalls ?? [])];
  return { turns, ...(start.reply && { opening: start.reply }) };
}

/** How to read transcripts. */
export interface ReadTranscriptsOptions {
  /** Told of conversations that were skipped, as no message of the user's has an answer. */
  onWarning?: (message: string) => void;
}

const MOST_NAMED = 5;

/** Reads a file's conversations as its text arrives. */
export class TranscriptReader {
  readonly #fileName: string;
  readonly #splitter: RecordSplitter;
  readonly #firstSkipped: string[] = [];
  #skipped = 0;
  #read = 0;

  constructor(fileName: string) {
    this.#fileName = fileName;
    this.#splitter = new RecordSplitter(fileName);
  }

  /** Takes the next piece of text, cut anywhere, and gives the conversations that it completes. */
  push(piece: string): Transcript[] {
    const transcripts: Transcript[] = [];
    for (const record of this.#splitter.push(piece)) {
      const transcript = transcriptOf(entriesAt(record));
      if (transcript) transcripts.push(transcript);
      else if (++this.#skipped <= MOST_NAMED) this.#firstSkipped.push(record.where);
    }
    this.#read += transcripts.length;
    return transcripts;
  }

  /** Throws if the text was cut short, or gave no conversation. */
  end({ onWarning }: ReadTranscriptsOptions): void {
    this.#splitter.end();
    const unanswered = this.#firstSkipped.map(
      (where) => `${where}: No user's message has an answer`,
    );
    const more = this.#skipped - unanswered.length;
    if (this.#read === 0) {
      throw new InputError(`${unanswered[0] ?? `${this.#fileName} holds no conversations`}.`);
    }
    for (const notice of unanswered) onWarning?.(`${notice}, so it was skipped.`);
    if (more > 0) onWarning?.(`${this.#fileName}: ${more} more were skipped for the same reason.`);
  }
}

function entriesAt({ json, where }: FileRecord): Entry[] {
  try {
    return entriesOf(json);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${where}: ${error.message}`) : error;
  }
}

/**
 * Reads conversations in any format that docs/targets.md lists. One that cannot be read fails the
 * whole file, with an `InputError` that says where it is.
 */
export function readTranscripts(
  text: string,
  fileName: string,
  options: ReadTranscriptsOptions = {},
): Transcript[] {
  const reader = new TranscriptReader(fileName);
  const transcripts = reader.push(text.replace(/\r\n?/g, "\n"));
  reader.end(options);
  return transcripts;
}
