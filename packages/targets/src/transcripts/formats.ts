import { InputError, parseInput, type ToolCall } from "@doubleblind/core";
import { z } from "zod";
import { jsonOrText } from "../answers.js";

/** One message of either format. */
export type Entry =
  | { from: "user"; text: string }
  | { from: "assistant"; text: string; calls: { id?: string; call: ToolCall }[] }
  | { from: "tool"; id?: string; result: unknown }
  | { from: "system" };

const partSchema = z.object({ text: z.string().nullish(), refusal: z.string().nullish() });
const contentSchema = z.union([z.string(), z.array(partSchema)]).nullish();

const textOf = (content: z.infer<typeof contentSchema>): string =>
  typeof content === "string"
    ? content
    : (content ?? []).flatMap((part) => part.text ?? part.refusal ?? []).join("\n");

const callSchema = z
  .object({ name: z.string(), arguments: z.unknown().optional() })
  .transform((call): ToolCall => ({ name: call.name, arguments: jsonOrText(call.arguments) }));

const openAiSchema = z
  .object({
    role: z.enum(["system", "developer", "user", "assistant", "tool", "function"]),
    content: contentSchema,
    refusal: z.string().nullish(),
    tool_calls: z.array(z.object({ id: z.string().optional(), function: callSchema })).nullish(),
    function_call: callSchema.nullish(),
    tool_call_id: z.string().nullish(),
  })
  .transform((message, context): Entry => {
    const { role, tool_calls, function_call } = message;
    // Text under some other key would otherwise be scored as a blank message.
    const said =
      message.content ?? message.refusal ?? tool_calls?.[0] ?? function_call ?? undefined;
    if (said === undefined && (role === "user" || role === "assistant")) {
      context.addIssue({
        code: "custom",
        path: ["content"],
        message: "is needed in a message that calls no tool",
      });
      return z.NEVER;
    }
    const text = textOf(message.content);
    if (role === "user") return { from: "user", text };
    if (role === "system" || role === "developer") return { from: "system" };
    if (role !== "assistant") {
      return { from: "tool", id: message.tool_call_id ?? undefined, result: jsonOrText(text) };
    }
    const calls = (tool_calls ?? []).map(({ id, function: call }) => ({ id, call }));
    return {
      from: "assistant",
      text: text || (message.refusal ?? ""),
      calls: function_call ? [...calls, { call: function_call }] : calls,
    };
  });

const USERS = ["human", "user"];
const ASSISTANTS = ["gpt", "assistant", "chatgpt", "bing", "bard", "model"];
const CALLS = ["function_call", "tool_call"];
const RESULTS = ["observation", "tool", "function_response", "tool_response"];

const shareGptSchema = z
  .object({
    from: z.enum([...USERS, ...ASSISTANTS, ...CALLS, ...RESULTS, "system"]),
    value: z.string(),
  })
  .transform(({ from, value }, context): Entry => {
    if (USERS.includes(from)) return { from: "user", text: value };
    if (ASSISTANTS.includes(from)) return { from: "assistant", text: value, calls: [] };
    if (RESULTS.includes(from)) return { from: "tool", result: jsonOrText(value) };
    if (from === "system") return { from: "system" };
    const calls = z.array(callSchema).safeParse([jsonOrText(value)].flat()).data;
    if (calls) return { from: "assistant", text: "", calls: calls.map((call) => ({ call })) };
    context.addIssue({ code: "custom", path: ["value"], message: 'must be JSON with a "name"' });
    return z.NEVER;
  });

const openAiRecord = z.object({ messages: z.array(openAiSchema) });
const shareGptRecord = z.object({ conversations: z.array(shareGptSchema) });

/** The messages of one conversation, in whichever format it is. */
export function entriesOf(json: unknown): Entry[] {
  if (Array.isArray(json)) {
    const isShareGpt = json[0] instanceof Object && "from" in json[0];
    return entriesOf(isShareGpt ? { conversations: json } : { messages: json });
  }
  if (json instanceof Object && "messages" in json) {
    return parseInput(openAiRecord, json, "conversation").messages;
  }
  if (json instanceof Object && "conversations" in json) {
    return parseInput(shareGptRecord, json, "conversation").conversations;
  }
  if (json instanceof Object && "stream" in json && "seq" in json) {
    throw new InputError(
      "These are events from `doubleblind export`, and `import` reads only chat transcripts. To move a run between logs, use `doubleblind copy RUN --to LOG` or `doubleblind merge LOG`.",
    );
  }
  throw new InputError(
    'A conversation needs "messages" (OpenAI chat) or "conversations" (ShareGPT).',
  );
}
