import { InputError, type ToolCall } from "@doubleblind/core";
import { parseInput } from "@doubleblind/core/internal";
import { withoutThinking } from "@doubleblind/models";
import { z } from "zod";
import { jsonOrText } from "../answers.js";
import { callsIn, contentSchema, idSchema, resultOf, resultsIn, textIn } from "./parts.js";

/** One message of either format. */
export type Entry =
  | { from: "user"; text: string }
  | { from: "assistant"; text: string; calls: { id?: string; call: ToolCall }[] }
  | { from: "tool"; id?: string; result: unknown }
  | { from: "system" };

const callSchema = z
  .object({ name: z.string(), arguments: z.unknown().optional() })
  .transform((call): ToolCall => ({ name: call.name, arguments: jsonOrText(call.arguments) }));

const toolSchema = z
  .object({
    role: z.enum(["tool", "function"]),
    content: z.unknown().optional(),
    tool_call_id: idSchema,
  })
  .transform(({ content, tool_call_id: id }): Entry[] => {
    const parts = resultsIn(contentSchema.safeParse(content).data);
    const results = parts.length > 0 ? parts : [{ id, result: resultOf(content) }];
    return results.map((result) => ({ from: "tool", ...result }));
  });

const speakerSchema = z
  .object({
    role: z.enum(["system", "developer", "user", "assistant"]),
    content: contentSchema,
    refusal: z.string().nullish(),
    tool_calls: z.array(z.object({ id: idSchema, function: callSchema })).nullish(),
    function_call: callSchema.nullish(),
  })
  .transform(({ role, content, refusal, tool_calls, function_call }, context): Entry[] => {
    if (role === "system" || role === "developer") return [{ from: "system" }];
    // Text under some other key would otherwise be scored as a blank message.
    if ((content ?? refusal ?? tool_calls?.[0] ?? function_call ?? undefined) === undefined) {
      context.addIssue({
        code: "custom",
        path: ["content"],
        message: "is needed in a message that calls no tool",
      });
      return z.NEVER;
    }
    const text = textIn(content);
    const results = resultsIn(content).map((result): Entry => ({ from: "tool", ...result }));
    if (role === "user") {
      // Anthropic sends a tool's result as the user, who has then said nothing.
      return results.length > 0 && text === "" ? results : [...results, { from: "user", text }];
    }
    const calls = [
      ...callsIn(content),
      ...(tool_calls ?? []).map(({ id, function: call }) => ({ id, call })),
      ...(function_call ? [{ call: function_call }] : []),
    ];
    const said = withoutThinking(text) || (refusal ?? "");
    return [{ from: "assistant", text: said, calls }, ...results];
  });

const openAiSchema = z.discriminatedUnion("role", [speakerSchema, toolSchema], {
  error: (issue) =>
    issue.code === "invalid_union"
      ? "must be system, developer, user, assistant, tool or function"
      : undefined,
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
    if (ASSISTANTS.includes(from))
      return { from: "assistant", text: withoutThinking(value), calls: [] };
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
    return parseInput(openAiRecord, json, "conversation").messages.flat();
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
