import { CallError } from "@doubleblind/core";
import { joinThinking } from "@doubleblind/core/internal";
import type { HttpResponse } from "@doubleblind/models";
import {
  brokenStream,
  isWebPage,
  jsonOrText,
  parseJson,
  refuseCutOff,
  reportedFailure,
} from "../../answers.js";
import { jsonLines, type StreamEvent, serverSentEvents } from "../../streams/events.js";
import { namesThinking } from "../../thoughts.js";
import { fits, isRecord, missing, valueAt } from "../paths.js";
import type { AnswerFile } from "../schema.js";
import { endingIn, isFailure, textAt, thinkingIn } from "./fields.js";
import { type Piece, textOf } from "./stream-text.js";

/** The text of a reply, and the JSON that came with it: one document, or one for each event. */
export interface Answer {
  text: string;
  thinking?: string;
  documents: unknown[];
  /** The documents as they were written. */
  sources: string[];
}

type Condition = NonNullable<AnswerFile["stream"]>["when"];

const meets = (event: StreamEvent, json: unknown, condition: Condition): boolean =>
  typeof condition === "string"
    ? [event.name, event.data, json].includes(condition)
    : condition !== undefined && fits(json, condition);

/** What the AI SDK, AG-UI, Anthropic and the Responses API call the event that ends a failed reply. */
const FAILED = /^(error|abort|run_error|response\.failed)$/i;

function kindOf({ name }: StreamEvent, json: unknown): string {
  const type = valueAt(json, "type") ?? valueAt(json, "event");
  if (name !== "message") return name;
  return typeof type === "string" ? type : "";
}

function failureIn(event: StreamEvent, json: unknown, path: string): unknown {
  if (isFailure(valueAt(json, path))) return valueAt(json, path);
  const failed = [event.name, valueAt(json, "type"), valueAt(json, "event"), finishOf(json)].some(
    (word) => typeof word === "string" && FAILED.test(word),
  );
  if (!failed) return undefined;
  return valueAt(json, "errorText") ?? valueAt(json, "message") ?? json ?? event.data;
}

const finishOf = (json: unknown): unknown => valueAt(json, "choices[0].finish_reason");

/** Only if all are JSON strings: among plain text, a quoted word keeps its quotes. */
function unquoted(pieces: readonly Piece[]): readonly Piece[] {
  const isQuoted = ({ text }: Piece): boolean =>
    text === "" || (text.startsWith('"') && jsonOrText(text) !== text);
  if (!pieces.every(isQuoted)) return pieces;
  return pieces.map((piece) => ({ ...piece, text: String(jsonOrText(piece.text)) }));
}

async function readStream(
  events: AsyncIterable<StreamEvent>,
  file: AnswerFile,
  context: { format: "sse" | "ndjson"; secrets: readonly string[] },
): Promise<Answer> {
  const { reply, error = "error", stream = {} } = file;
  const { secrets } = context;
  const documents: unknown[] = [];
  const sources: string[] = [];
  const pieces: Piece[] = [];
  const text = (): string =>
    textOf(reply === undefined ? unquoted(pieces) : pieces, stream, secrets);
  let thinking = "";
  let ended = false;

  for await (const event of events) {
    const json = jsonOrText(event.data);
    const isDone = json === "[DONE]";
    ended = stream.until === undefined ? isDone : meets(event, json, stream.until);
    const isCut = event.unfinished || (context.format === "ndjson" && json === event.data);
    if (isCut && !ended) throw brokenStream(text(), secrets);
    const failure = failureIn(event, json, error);
    if (failure !== undefined) throw reportedFailure(failure, secrets);

    if (!isDone && event.data !== "") {
      documents.push(json);
      sources.push(event.data);
    }
    const kind = kindOf(event, json);
    const isAside = namesThinking(kind) && !file.thinking && !meets(event, json, stream.when);
    thinking += isAside ? (textAt(json, reply ?? "$", "") ?? "") : thinkingIn(json, file);
    const wanted = stream.when === undefined || meets(event, json, stream.when);
    if (wanted && !isDone) {
      // Without a path the data is the text itself, and " 42" must not be read as a number.
      const isText = event.name === "message" || stream.when !== undefined;
      const bare = isText && !ended && !isRecord(json) ? event.data : undefined;
      const piece = reply === undefined ? bare : textAt(json, reply, "");
      if (piece !== undefined) pieces.push({ text: piece, kind, closes: ended });
    }
    if (ended) break;
  }
  if (!ended && stream.until !== undefined) throw brokenStream(text(), secrets);
  refuseCutOff(text(), endingIn(documents), secrets);
  // With a filter or a closing event, a stream that holds no text is a blank reply, not a wrong path.
  const spoken = documents.filter((json) => !(isRecord(stream.until) && fits(json, stream.until)));
  if (pieces.length === 0 && stream.when === undefined && spoken.length > 0) {
    throw missing("reply", reply ?? "$", spoken[Math.floor(spoken.length / 2)]);
  }
  return { text: text(), thinking: joinThinking([thinking]), documents, sources };
}

function formatOf(type: string, { stream }: AnswerFile): "sse" | "ndjson" | undefined {
  if (stream?.format) return stream.format;
  if (/event-stream/i.test(type)) return "sse";
  return /ndjson|jsonl|json-lines|stream\+json/i.test(type) || stream ? "ndjson" : undefined;
}

/** Reads a reply that comes as JSON, plain text, server-sent events or NDJSON. */
export async function readAnswer(
  response: HttpResponse,
  file: AnswerFile,
  secrets: readonly string[],
): Promise<Answer> {
  const type = response.headers["content-type"] ?? "";
  const format = formatOf(type, file);
  if (format) {
    const events = (format === "sse" ? serverSentEvents : jsonLines)(response.stream());
    return readStream(events, file, { format, secrets });
  }

  const body = await response.text();
  if (body === "" && response.status === 202) {
    const message = "The target answered 202 with no reply. One that comes later cannot be read.";
    throw new CallError(message, { kind: "permanent" });
  }
  if (body === "") return { text: "", documents: [], sources: [] };
  if (file.reply === undefined && !/json/i.test(type)) {
    if (!isWebPage(body)) return { text: body, documents: [], sources: [] };
    throw new CallError("The target sent a web page. Check `url`.", { kind: "permanent" });
  }
  const json = parseJson(body, secrets);
  const path = file.reply ?? (typeof json === "string" ? "$" : "reply");
  const text = textAt(json, path, "\n");
  const error = valueAt(json, file.error ?? "error");
  if (isFailure(error) && (file.error || !text)) throw reportedFailure(error, secrets);
  if (finishOf(json) === "error") throw reportedFailure(json, secrets);
  refuseCutOff(text ?? "", endingIn([json]), secrets);
  if (text === undefined) throw missing("reply", path, json);
  return {
    text,
    thinking: joinThinking([thinkingIn(json, file)]),
    documents: [json],
    sources: [body],
  };
}
