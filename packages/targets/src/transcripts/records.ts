import { InputError } from "@doubleblind/core";
import { messageOf } from "@doubleblind/core/internal";
import { parseExact } from "../exact-json.js";
import { isRecord } from "../http/paths.js";

/** One conversation's JSON, and how to find it in the file. */
export interface FileRecord {
  json: unknown;
  where: string;
}

/** What opens a list of conversations: the file's own, or the `samples` of an Inspect log. */
const LIST_OPENING = /(?:^|("samples"\s*:\s*))\[\s*$/;
const STRING_OR_NAN = /("[^"\\]*(?:\\.[^"\\]*)*")|NaN|-?Infinity/g;

/** Python writes NaN into JSON, as Inspect does for a sample with no score. */
const withoutNaN = (text: string): string =>
  /NaN|Infinity/.test(text) ? text.replace(STRING_OR_NAN, (_, quoted) => quoted ?? "null") : text;

const isMessage = (json: unknown): boolean =>
  isRecord(json) &&
  !["messages", "conversations", "mapping"].some((key) => key in json) &&
  ["role", "from", "type"].some((key) => key in json);

/**
 * Cuts JSON Lines, or one JSON document, into conversations as its text arrives. It only matches
 * brackets, and holds one conversation at a time.
 */
export class RecordSplitter {
  readonly #fileName: string;
  /** The text since the last cut, and the line that it starts on. */
  #held = "";
  #heldFrom = 1;
  #line = 1;
  #depth = 0;
  #lastMark = "";
  #inString = false;
  #escaped = false;
  #isJsonLines = false;
  /** The first item of a list, which shows whether the list holds conversations. */
  #first: { depth: number; offset: number; isSample: boolean } | undefined;
  /** A list of conversations. Once it has closed, the rest of its document is passed over. */
  #list: { depth: number; closed: boolean } | undefined;
  #listed = 0;

  constructor(fileName: string) {
    this.#fileName = fileName;
  }

  /** Takes the next piece, cut anywhere, and gives the conversations that it completes. */
  *push(piece: string): Generator<FileRecord> {
    let from = 0;
    const holdUpTo = (end: number): void => {
      this.#held += piece.slice(from, end);
      from = end;
    };
    let escapedAt = this.#escaped ? 0 : -1;
    for (const { 0: mark, index } of piece.matchAll(/["\\[\]{}\n]/g)) {
      if (mark === "\n") {
        if (this.#inString || this.#depth === 0 || (this.#isJsonLines && !this.#list)) {
          holdUpTo(index);
          this.#endLine();
        }
        this.#line += 1;
      } else if (index === escapedAt) continue;
      else if (mark === "\\") escapedAt = index + 1;
      else if (mark === '"') this.#inString = !this.#inString;
      else if (this.#inString) continue;
      else if (mark === "[" || mark === "{") {
        holdUpTo(index);
        this.#open();
      } else {
        holdUpTo(index + 1);
        yield* this.#close();
      }
      if (mark !== "\n") this.#lastMark = mark;
    }
    this.#escaped = escapedAt === piece.length;
    holdUpTo(piece.length);
  }

  /** Throws if the text stopped inside a value. */
  end(): void {
    if (this.#list) throw this.#invalid("the file ends before its list does", this.#line);
    this.#endLine();
  }

  #open(): void {
    const depth = this.#depth++;
    if (depth === 0 || (depth === this.#list?.depth && !this.#list.closed)) this.#dropGap();
    else if (depth <= 2 && this.#lastMark === "[" && !this.#list) {
      const opening = LIST_OPENING.exec(this.#held);
      if (opening) this.#first = { depth, offset: this.#held.length, isSample: depth === 2 };
    }
  }

  *#close(): Generator<FileRecord> {
    const depth = --this.#depth;
    if (depth < 0) this.#parse(this.#held);
    if (this.#first?.depth === depth) {
      const { offset, isSample } = this.#first;
      this.#first = undefined;
      const json = this.#parse(this.#held.slice(offset), offset);
      if (isSample ? !(isRecord(json) && "messages" in json) : isMessage(json)) return;
      this.#list = { depth, closed: false };
      yield this.#cut(json);
    } else if (!this.#list) {
      if (depth === 0) yield this.#cut(this.#parse(this.#held));
    } else if (this.#list.closed) this.#drop();
    else if (depth === this.#list.depth) yield this.#cut(this.#parse(this.#held));
    else if (depth < this.#list.depth) {
      this.#held = this.#held.slice(0, -1);
      this.#dropGap();
      this.#list.closed = true;
    }
    if (depth === 0) this.#list = undefined;
  }

  #cut(json: unknown): FileRecord {
    const where = this.#list
      ? `${this.#fileName}, conversation ${++this.#listed}`
      : `${this.#fileName}:${this.#heldFrom}`;
    if (!this.#list && this.#heldFrom === this.#line) this.#isJsonLines = true;
    this.#drop();
    return { json, where };
  }

  /** Whatever is held here is between two conversations, or one that was cut short. */
  #endLine(): void {
    if (this.#depth > 0) this.#parse(this.#held);
    this.#dropGap();
  }

  #dropGap(): void {
    const stray = /[^\s,].{0,30}/.exec(this.#held);
    if (stray) {
      throw this.#invalid(
        `a conversation cannot start with ${stray[0]}`,
        this.#lineAt(stray.index),
      );
    }
    this.#drop();
  }

  #drop(): void {
    this.#held = "";
    this.#heldFrom = this.#line;
  }

  #lineAt(offset: number): number {
    return this.#heldFrom + this.#held.slice(0, offset).split("\n").length - 1;
  }

  #parse(text: string, offset = 0): unknown {
    try {
      return parseExact(withoutNaN(text));
    } catch (error) {
      const problem = messageOf(error);
      const position = Number(/position (\d+)/.exec(problem)?.[1] ?? 0);
      throw this.#invalid(problem, this.#lineAt(offset + position));
    }
  }

  #invalid(problem: string, line: number): InputError {
    const what = this.#isJsonLines ? "this line" : "this";
    return new InputError(`${this.#fileName}:${line}: ${what} is not valid JSON: ${problem}`);
  }
}
