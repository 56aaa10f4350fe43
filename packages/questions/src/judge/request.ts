import { createHash } from "node:crypto";
import type { ChatMessage, Judgement, Model } from "@doubleblind/core";
import { completeJson } from "@doubleblind/core/internal";
import { z } from "zod";
import { judgePrompt, type YesOrNo } from "./prompt.js";
import { answerSchema, mended, verify } from "./ruling.js";

/** Something to put to a judge. */
export interface Inquiry {
  question: string;
  /** Any JSON. */
  material: unknown;
  context?: unknown;
  /** The texts in the material that a quote may come from. */
  sources: readonly string[];
}

/** One call to a judge. */
export interface JudgeRequest {
  /** A hash of the model, parameters, prompt and sample: the name of the stored answer. */
  key: string;
  messages: ChatMessage[];
  parameters: { temperature: number; maxTokens: number; seed: number };
  /** The texts that the judge's quote must come from. */
  sources: readonly string[];
  /** The same question as an earlier release put it. An answer stored for that one will do. */
  released?: Pick<JudgeRequest, "key" | "sources">;
}

/** The stored answers of one judge. */
export interface Judgements {
  /** The judge's name, which is part of every key. */
  model: string;
  get(key: string): Judgement | undefined;
}

export function inquiryOf({ question, text, context }: YesOrNo): Inquiry {
  return { question, material: text, context, sources: [text] };
}

/** The first sample is the same however many follow, so adding samples pays only for the new ones. */
export function requestFor(model: string, inquiry: Inquiry, sample = 1): JudgeRequest {
  const messages = judgePrompt(inquiry.question, inquiry.material, inquiry.context);
  const parameters = { temperature: sample === 1 ? 0 : 0.7, maxTokens: 1000, seed: sample };
  const key = createHash("sha256")
    .update(JSON.stringify([model, parameters, messages, sample]))
    .digest("hex");
  return { key, messages, parameters, sources: inquiry.sources };
}

/**
 * Puts one request to a model, with one more try if the answer cannot be read or its quote is not
 * in the text. The answer is returned as it came, to be stored. Throws only if the call fails.
 */
export async function askJudge(
  model: Model,
  { messages, parameters, sources }: JudgeRequest,
  signal?: AbortSignal,
): Promise<Judgement> {
  const verified = answerSchema.superRefine((answer, context) => {
    const ruling = verify(answer, sources);
    if ("problem" in ruling) context.addIssue({ code: "custom", message: ruling.problem });
  });
  const { text, calls, usage } = await completeJson(
    model,
    { messages, ...parameters, signal },
    z.preprocess(mended, verified),
  );
  return { model: model.name, text, calls, usage };
}
