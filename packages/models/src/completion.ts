import type { Completion } from "@doubleblind/core";
import { z } from "zod";
import { refusedInside } from "./refused.js";
import { withoutThinking } from "./thinking.js";

const count = z.number().nullish();

const usageSchema = z.object({
  prompt_tokens: z.number(),
  // Gemini leaves it out when all went on thinking.
  completion_tokens: count,
  total_tokens: count,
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

const FILTERED =
  /^(?:content_filter|refusal|safety|recitation|blocklist|prohibited_content|spii|guardrail)/i;
const CUT_OFF = /^(?:length|max_(?:output_)?tokens|model_length|model_context_window_exceeded)$/i;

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
    message?.refusal || FILTERED.test(reason ?? "")
      ? { text: message?.refusal || text, finish: "refusal" }
      : { text, finish: CUT_OFF.test(reason ?? "") ? "length" : "stop" };

  const { usage } = answer;
  const shown = usage?.completion_tokens ?? 0;
  // Some servers count thinking only in the total.
  const output = Math.max(shown, (usage?.total_tokens ?? 0) - (usage?.prompt_tokens ?? 0));
  // No prompt has zero tokens: a server that says so has not counted.
  if (usage && usage.prompt_tokens > 0 && (output > 0 || usage.completion_tokens === 0)) {
    const cached = usage.prompt_tokens_details?.cached_tokens;
    completion.usage = { input: usage.prompt_tokens, output, ...(cached ? { cached } : {}) };
  }
  const reasoning = message?.reasoning || message?.reasoning_content;
  const hidden = usage?.completion_tokens_details?.reasoning_tokens || output > shown;
  // More tokens than the text has bytes, or no text at all: they went on thinking that is not shown.
  const unseen =
    completion.finish === "length" && (written === "" || output > 2 * Buffer.byteLength(written));
  return { completion, thought: Boolean(text !== written || reasoning || hidden || unseen) };
}
