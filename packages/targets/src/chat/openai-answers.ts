import { CallError, type Reply, type ToolCall } from "@doubleblind/core";
import { quote, withoutThinking } from "@doubleblind/models";
import { z } from "zod";
import { checked, jsonOrText, reportedFailure } from "../answers.js";
import { valueAt } from "../http/paths.js";
import { asText } from "../http/templates.js";

const count = z.number();
const details = z.object({ cached_tokens: count.nullish() }).nullish();
const parts = z.array(z.object({ text: z.string().nullish(), refusal: z.string().nullish() }));
const call = z.object({ name: z.string(), arguments: z.unknown().optional() });

const textOf = (content: z.infer<typeof parts>): string =>
  content.map((part) => part.text ?? part.refusal ?? "").join("");

const completionSchema = z.object({
  choices: z.tuple(
    [
      z.object({
        message: z.object({
          content: z.union([z.string(), parts.transform(textOf)]).nullish(),
          refusal: z.string().nullish(),
          tool_calls: z.array(z.object({ function: call })).nullish(),
        }),
      }),
    ],
    z.unknown(),
  ),
  usage: z
    .object({ prompt_tokens: count, completion_tokens: count, prompt_tokens_details: details })
    .optional()
    .catch(undefined),
});

const responseSchema = z.object({
  output: z.array(
    z.object({
      type: z.string(),
      content: parts.nullish(),
      name: z.string().nullish(),
      arguments: z.unknown().optional(),
      output: z.unknown().optional(),
    }),
  ),
  usage: z
    .object({ input_tokens: count, output_tokens: count, input_tokens_details: details })
    .optional()
    .catch(undefined),
});

const listed = (toolCalls: ToolCall[]): Pick<Reply, "toolCalls"> =>
  toolCalls.length > 0 ? { toolCalls } : {};

/** The reply in an answer from Chat Completions. */
function fromCompletion(json: unknown): Reply {
  const { choices, usage } = checked(completionSchema, json, "completion");
  const { content, refusal, tool_calls } = choices[0].message;
  return {
    reply: withoutThinking(content || refusal || ""),
    ...listed(
      (tool_calls ?? []).map(({ function: used }) => ({
        name: used.name,
        arguments: jsonOrText(used.arguments),
      })),
    ),
    usage: usage && {
      input: usage.prompt_tokens,
      output: usage.completion_tokens,
      cached: usage.prompt_tokens_details?.cached_tokens ?? undefined,
    },
  };
}

/** The reply in an answer from the Responses API. */
function fromResponse(json: unknown): Reply {
  const { output, usage } = checked(responseSchema, json, "response");
  const messages = output.filter(({ type }) => type === "message");
  const calls = output.filter(({ type }) => type.endsWith("_call"));
  return {
    reply: withoutThinking(messages.map(({ content }) => textOf(content ?? [])).join("\n\n")),
    ...listed(
      calls.map((item) => ({
        name: item.name ?? item.type.replace(/_call$/, ""),
        arguments: jsonOrText(item.arguments),
        result: item.output ?? undefined,
      })),
    ),
    usage: usage && {
      input: usage.input_tokens,
      output: usage.output_tokens,
      cached: usage.input_tokens_details?.cached_tokens ?? undefined,
    },
  };
}

/** Endings after which even the text that came is no reply. */
const FAILED = /error|fail|abort|cancel|insufficient|malformed|queued|in_progress/i;
/** Endings that leave a reply, as a user would see it, only if something was said before them. */
const CUT_OFF = /length|max_tokens|content_filter|incomplete/i;

/** The reply in either API's answer. What the provider did to it is not the target's blank reply. */
export function replyIn(json: unknown, isResponses: boolean, secrets: readonly string[]): Reply {
  const field = isResponses ? "status" : "choices[0].finish_reason";
  const ending = asText(valueAt(json, field));
  if (FAILED.test(ending)) throw reportedFailure(`${field} is ${ending}`, secrets);
  const answer = isResponses ? fromResponse(json) : fromCompletion(json);
  if (!CUT_OFF.test(ending) || answer.reply.trim() !== "") return answer;
  const reason = quote(asText(valueAt(json, "incomplete_details.reason") ?? ending), secrets);
  const advice = /length|tokens/i.test(reason) ? " Raise its limit on tokens in `body`." : "";
  const message = `The model was cut off before it said anything (${reason}).${advice}`;
  throw new CallError(message, { kind: "permanent" });
}
