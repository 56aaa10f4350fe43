import type { ToolCall } from "@doubleblind/core";
import { withoutThinking } from "@doubleblind/models";
import { z } from "zod";
import { jsonOrText } from "../answers.js";
import { isRecord } from "../http/paths.js";
import { type Call, type Entry, idSchema, refuse } from "./entry.js";
import { contentSchema, contentsOf, resultOf } from "./parts.js";

export const callSchema = z
  .object({ name: z.string(), arguments: z.unknown().optional() })
  .transform((call): ToolCall => ({ name: call.name, arguments: jsonOrText(call.arguments) }));

/** OpenAI nests a call under `function` or `custom`. Inspect and LangChain write it flat. */
const toolCallSchema = z.preprocess(
  (call) => {
    if (!isRecord(call) || isRecord(call.function)) return call;
    const flat = isRecord(call.custom) ? call.custom : call;
    const input = flat.arguments ?? flat.args ?? flat.input;
    return { id: call.id, function: { name: flat.function ?? flat.name, arguments: input } };
  },
  z.object({ id: idSchema, function: callSchema }),
);

const toolSchema = z
  .looseObject({ role: z.enum(["tool", "function"]), tool_call_id: idSchema })
  .transform(({ parts, content = parts, error, tool_call_id: id }): Entry[] => {
    const { results } = contentsOf(contentSchema.safeParse(content).data);
    const given =
      results.length > 0 ? results : [{ id, result: resultOf(content || error || content) }];
    return given.map((result) => ({ from: "tool", ...result }));
  });

/** Where other programs put a message's words. */
const TEXT_KEYS = ["text", "value", "message", "output", "response", "answer", "body"];

const speakerSchema = z
  .looseObject({
    role: z.enum(["system", "developer", "user", "assistant"]),
    content: contentSchema,
    parts: contentSchema.catch(undefined),
    refusal: z.string().nullish(),
    audio: z.object({ transcript: z.string().nullish() }).nullish().catch(undefined),
    tool_calls: z.array(toolCallSchema).nullish(),
    function_call: callSchema.nullish(),
  })
  .transform((message, context): Entry[] => {
    const { role, refusal, audio, tool_calls, function_call } = message;
    if (role === "system" || role === "developer") return [{ from: "system" }];
    const content = message.content?.length ? message.content : (message.parts ?? message.content);
    const { text, results, media, unread, ...inContent } = contentsOf(content);
    const calls: Call[] = [
      // Version 4 of the AI SDK has its text in both places, and its calls only in `parts`.
      ...(message.parts ? contentsOf(message.parts) : inContent).calls,
      ...(tool_calls ?? []).map(({ id, function: call }) => ({ id, call })),
      ...(function_call ? [{ call: function_call }] : []),
    ];
    const words = role === "user" ? text : withoutThinking(text);
    let said = words || refusal || audio?.transcript || "";

    // Words that were not read would be scored as silence, or as half of what was said.
    const isBlank = said.trim() === "" && calls.length + results.length === 0;
    const lost = unread.find((index) => isBlank || isTextPart(content?.[index]));
    if (lost !== undefined) {
      const path = [content === message.content ? "content" : "parts", lost];
      return refuse(context, path, 'has no text that can be read. Put its words under "text"');
    }
    if (isBlank) {
      const hasWordsElsewhere = TEXT_KEYS.some((key) => message[key]);
      if ((content ?? refusal ?? undefined) === undefined || hasWordsElsewhere) {
        return refuse(context, ["content"], "must hold the words of a message that calls no tool");
      }
      said = media.join(" ") || said;
    }

    const answers = results.map((result): Entry => ({ from: "tool", ...result }));
    if (role === "assistant") return [{ from: "assistant", text: said, calls }, ...answers];
    // Anthropic sends a tool's result as the user, who has then said nothing.
    return answers.length > 0 && said === "" ? answers : [...answers, { from: "user", text: said }];
  });

const isTextPart = (part: unknown): boolean => isRecord(part) && /text$/.test(String(part.type));

/** An item of the Responses API that is no message. */
const itemSchema = z
  .looseObject({
    role: z.undefined().optional(),
    type: z
      .string({ error: 'is needed where there is no "role"' })
      .regex(/_call$|_output$|_result$|^reasoning$|^mcp_/, "is no item that can be read"),
    call_id: idSchema,
    callId: idSchema,
    name: z.string().nullish(),
  })
  .transform(({ type, callId, call_id: id = callId, name, output, ...item }): Entry[] => {
    if (/_(output|result)$/.test(type)) return [{ from: "tool", id, result: resultOf(output) }];
    if (!type.endsWith("_call")) return [];
    const call: ToolCall = {
      name: name ?? type.slice(0, -"_call".length),
      arguments: jsonOrText(item.arguments ?? item.input ?? item.action),
      ...(output !== undefined && output !== null && { result: resultOf(output) }),
    };
    return [{ from: "assistant", text: "", calls: [{ id, call }] }];
  });

/** A message with a role, as most formats have it, or a Responses item. */
export const messageSchema = z.discriminatedUnion("role", [speakerSchema, toolSchema, itemSchema], {
  error: (issue) =>
    issue.code === "invalid_union"
      ? "must be system, developer, user, assistant, tool or function"
      : undefined,
});
