import type { Completion } from "@doubleblind/core";
import { z } from "zod";
import { refusedInside } from "./refused.js";
import { withoutThinking } from "./thinking.js";

const count = z.number().nullish();

const usageSchema = z.object({
  prompt_tokens: z.number(),
  completion_tokens: z.number(),
  prompt_tokens_details: z.object({ cached_tokens: count }).nullish(),
  completion_tokens_details: z.object({ reasoning_tokens: count }).nullish(),
});

const partSchema = z.object({ type: z.string().optional(), text: z.string().optional() });

const choiceSchema = z.object({
  message: z
    .object({
      content: z.union([z.string(), z.array(partSchema)]).nullish(),
      refusal: z.string().nullish(),
      reasoning: z.unknown().optional(),
      reasoning_content: z.unknown().optional(),
    })
    .nullish(),
  finish_reason: z.string().nullish(),
  error: z.unknown().optional(),
});

export const chatAnswerSchema = z.object({
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: usageSchema.nullish().catch(undefined),
});

/** What a server's answer comes to, and whether the model spent tokens on thinking. */
export function completionOf(answer: z.infer<typeof chatAnswerSchema>): {
  completion: Completion;
  thought: boolean;
} {
  const [{ message, finish_reason: reason, error }] = answer.choices;
  if (error || reason === "error" || !(message || reason)) {
    throw refusedInside(error ?? "The answer broke off.");
  }
  const content = message?.content ?? "";
  const written =
    typeof content === "string"
      ? content
      : content.map((part) => ((part.type ?? "text") === "text" ? part.text : "")).join("");
  const text = withoutThinking(written);

  const completion: Completion =
    message?.refusal || reason === "content_filter"
      ? { text: message?.refusal || text, finish: "refusal" }
      : { text, finish: reason === "length" || reason === "max_tokens" ? "length" : "stop" };

  const { usage } = answer;
  // No prompt has zero tokens: a server that says so has not counted.
  if (usage && usage.prompt_tokens > 0) {
    const cached = usage.prompt_tokens_details?.cached_tokens;
    const [input, output] = [usage.prompt_tokens, usage.completion_tokens];
    completion.usage = { input, output, ...(cached ? { cached } : {}) };
  }
  const reasoning = message?.reasoning || message?.reasoning_content;
  const hidden = usage?.completion_tokens_details?.reasoning_tokens;
  // Tokens that ran out before any text went on thinking that the server does not show.
  const unseen = written === "" && completion.finish === "length";
  return { completion, thought: Boolean(text !== written || reasoning || hidden || unseen) };
}
