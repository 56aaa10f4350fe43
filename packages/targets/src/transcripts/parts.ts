import { z } from "zod";
import { jsonOrText } from "../answers.js";
import { isRecord } from "../http/paths.js";
import { type Call, idSchema } from "./entry.js";

/** One part of a message's content, as OpenAI, Anthropic, the AI SDK or OpenTelemetry writes it. */
const partSchema = z.preprocess(
  (part) => {
    if (typeof part === "string") return { type: "text", text: part };
    // Version 4 of the AI SDK nests a call.
    return isRecord(part) && isRecord(part.toolInvocation)
      ? { ...part, ...part.toolInvocation }
      : part;
  },
  z.looseObject({
    type: z.string().nullish(),
    id: idSchema,
    tool_use_id: idSchema,
    toolCallId: idSchema,
    name: z.string().nullish(),
    toolName: z.string().nullish(),
  }),
);
type Part = z.infer<typeof partSchema>;

export const contentSchema = z.union([z.string(), z.array(partSchema)]).nullish();
type Content = z.infer<typeof contentSchema>;

/** What a message's content holds. */
export interface Contents {
  text: string;
  calls: Call[];
  results: { id?: string; result: unknown }[];
  /** Stand-ins such as `[image]`, for what has no words. */
  media: string[];
  /** The places of parts that may hold words, but could not be read. */
  unread: number[];
}

const THINKING = /reasoning|thinking|thought/;
const RESULT = /tool[_-](result|call_response)$/;
const CALL = /tool[_-](use|call)$/;
/** A `UIMessage` holds a call and its result in one part. */
const CALL_WITH_RESULT = /^tool-|^dynamic-tool$/;
const MEDIA = /image|audio|video|document|file|^blob$|^uri$/;
const MARKUP = /^step-start$|^source|^data-|citation/;

const isText = (value: unknown): value is string => typeof value === "string";

function textOf({ type, text, refusal, transcript, value, content }: Part): string | undefined {
  const own = [text, isRecord(text) && text.value, refusal, transcript].find(isText);
  return own ?? (/text$/.test(type ?? "text") ? [value, content].find(isText) : undefined);
}

function callOf(part: Part): Call | undefined {
  const type = part.type ?? "";
  const id = part.toolCallId ?? part.id;
  const name = part.name ?? part.toolName;
  const input = jsonOrText(part.input ?? part.args ?? part.arguments);
  if (CALL.test(type) && name) return { id, call: { name, arguments: input } };
  if (CALL.test(type) || !CALL_WITH_RESULT.test(type) || !id) return undefined;
  const result = part.output ?? part.result ?? part.errorText;
  const call = { name: name ?? type.slice("tool-".length), arguments: input };
  return { id, call: result === undefined ? call : { ...call, result: resultOf(result) } };
}

export function contentsOf(content: Content): Contents {
  const contents: Contents = { text: "", calls: [], results: [], media: [], unread: [] };
  if (!Array.isArray(content)) return { ...contents, text: content ?? "" };
  const texts: string[] = [];
  for (const [index, part] of content.entries()) {
    const type = part.type ?? "";
    if (THINKING.test(type) || part.thought === true) continue;
    if (RESULT.test(type)) {
      const result = resultOf(part.content ?? part.output ?? part.result ?? part.response);
      contents.results.push({ id: part.tool_use_id ?? part.toolCallId ?? part.id, result });
      continue;
    }
    const [call, text, medium] = [callOf(part), textOf(part), MEDIA.exec(type)?.[0]];
    if (call) contents.calls.push(call);
    else if (text !== undefined) texts.push(text);
    else if (medium) contents.media.push(`[${/blob|uri/.test(medium) ? "file" : medium}]`);
    else if (!MARKUP.test(type)) contents.unread.push(index);
  }
  return { ...contents, text: texts.join("\n") };
}

const textPartsSchema = z
  .array(z.object({ type: z.string().endsWith("text"), text: z.string() }))
  .min(1);

/** What a tool gave: text, parts of text, or any data. */
export function resultOf(content: unknown): unknown {
  const parts = textPartsSchema.safeParse(content).data;
  return jsonOrText(parts ? parts.map(({ text }) => text).join("\n") : (content ?? ""));
}
