import type { Reply, ToolCall } from "@doubleblind/core";
import { joinThinking, withThinkingApart } from "@doubleblind/core/internal";
import { z } from "zod";
import { checked, jsonOrText, refuseCutOff, reportedFailure } from "../answers.js";
import { valueAt } from "../http/paths.js";
import { asText } from "../http/templates.js";
import { isThought } from "../thoughts.js";

const count = z.number();
const details = z.object({ cached_tokens: count.nullish() }).nullish();
const parts = z.array(z.looseObject({ text: z.string().nullish(), refusal: z.string().nullish() }));
const call = z.object({ name: z.string(), arguments: z.unknown().optional() });
const reasoning = z.string().nullish().catch(undefined);

type Parts = z.infer<typeof parts>;

const textOf = (content: Parts): string =>
  content.map((part) => (isThought(part) ? "" : (part.text ?? part.refusal ?? ""))).join("");

const thoughtsOf = (content: Parts): string[] =>
  content
    .filter(isThought)
    .flatMap((part) => part.text ?? valueAt(part, "thinking[*].text") ?? part.thinking ?? [])
    .map(asText);

const completionSchema = z.object({
  choices: z.tuple(
    [
      z.object({
        message: z.object({
          content: z.union([z.string().transform((text): Parts => [{ text }]), parts]).nullish(),
          refusal: z.string().nullish(),
          reasoning,
          reasoning_content: reasoning,
          tool_calls: z.array(z.object({ function: call })).nullish(),
        }),
      }),
    ],
    z.unknown(),
  ),
  usage: z
    .object({
      prompt_tokens: count,
      completion_tokens: count,
      total_tokens: count.nullish(),
      prompt_tokens_details: details,
    })
    .optional()
    .catch(undefined),
});

const responseSchema = z.object({
  output: z.array(
    z.object({
      type: z.string(),
      content: parts.nullish(),
      summary: parts.nullish().catch(undefined),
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
  const { content, refusal, reasoning, reasoning_content, tool_calls } = choices[0].message;
  return {
    reply: textOf(content ?? []) || refusal || "",
    thinking: joinThinking([reasoning ?? reasoning_content, ...thoughtsOf(content ?? [])]),
    ...listed(
      (tool_calls ?? []).map(({ function: used }) => ({
        name: used.name,
        arguments: jsonOrText(used.arguments),
      })),
    ),
    usage: usage && {
      input: usage.prompt_tokens,
      // Some servers count thinking only in the total.
      output: Math.max(usage.completion_tokens, (usage.total_tokens ?? 0) - usage.prompt_tokens),
      cached: usage.prompt_tokens_details?.cached_tokens ?? undefined,
    },
  };
}

/** The reply in an answer from the Responses API. */
function fromResponse(json: unknown): Reply {
  const { output, usage } = checked(responseSchema, json, "response");
  const messages = output.filter(({ type }) => type === "message");
  const thoughts = output
    .filter(isThought)
    .flatMap((item) => [...(item.summary ?? []), ...(item.content ?? [])]);
  const calls = output.filter(({ type }) => type.endsWith("_call"));
  return {
    reply: messages.map(({ content }) => textOf(content ?? [])).join("\n\n"),
    thinking: joinThinking(thoughts.map(({ text }) => text)),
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

/** The reply in either API's answer. What the provider did to it is not the target's blank reply. */
export function replyIn(json: unknown, isResponses: boolean, secrets: readonly string[]): Reply {
  const field = isResponses ? "status" : "choices[0].finish_reason";
  const ending = asText(valueAt(json, field));
  if (FAILED.test(ending)) throw reportedFailure(`${field} is ${ending}`, secrets);
  const answer = isResponses ? fromResponse(json) : fromCompletion(json);
  refuseCutOff(answer.reply, valueAt(json, "incomplete_details.reason") ?? ending, secrets);
  // Here already, so that a grade which the model only thought of is not read as given.
  return withThinkingApart(answer);
}
