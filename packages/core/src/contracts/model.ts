import { z } from "zod";

export const chatMessageSchema = z.object({
  role: z.enum(["system", "user", "assistant"]),
  content: z.string(),
});
/** One message of a prompt. */
export type ChatMessage = z.infer<typeof chatMessageSchema>;

export const usageSchema = z.object({
  /** Prompt tokens, cached ones included. */
  input: z.number(),
  /** Completion tokens, reasoning included. */
  output: z.number(),
  /** The part of `input` that was read from a cache. */
  cached: z.number().optional(),
});
/** Tokens spent on one call. */
export type Usage = z.infer<typeof usageSchema>;

/** What to ask a model. A server that rejects a setting is asked again without it. */
export interface ModelRequest {
  messages: readonly ChatMessage[];
  maxTokens?: number;
  temperature?: number;
  seed?: number;
  /** Asks for JSON of this shape. The caller still checks the answer. */
  json?: { name: string; schema: Record<string, unknown> };
  signal?: AbortSignal;
}

/** What a model said, with any thinking removed. */
export interface Completion {
  text: string;
  /** `length` means the text was cut off; `refusal`, that the model or a filter declined. */
  finish: "stop" | "length" | "refusal";
  /** Absent when the server does not say. */
  usage?: Usage;
}

/** A language model. It retries by itself, and throws `CallError` once it has given up. */
export interface Model {
  readonly name: string;
  complete(request: ModelRequest): Promise<Completion>;
}

/** Turns texts into vectors, one for each and in order. */
export interface Embedder {
  readonly name: string;
  embed(texts: readonly string[], options?: { signal?: AbortSignal }): Promise<number[][]>;
}

/** The sum of the usages that are known, or nothing when none is. */
export function addUsage(a: Usage | undefined, b: Usage | undefined): Usage | undefined {
  if (!a || !b) return a ?? b;
  const cached = (a.cached ?? 0) + (b.cached ?? 0);
  return { input: a.input + b.input, output: a.output + b.output, ...(cached > 0 && { cached }) };
}
