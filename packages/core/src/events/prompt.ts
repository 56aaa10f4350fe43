import { z } from "zod";
import { type ChatMessage, chatMessageSchema } from "../contracts/model.js";
import type { Exchange } from "../contracts/target.js";
import { LogError } from "../errors.js";

/** A stretch of the conversation inside a prompt. */
export interface Excerpt {
  /** The number of its first turn. */
  from: number;
  exchanges: readonly Exchange[];
  /** What the simulated person and the target are called in it. */
  labels: readonly [user: string, target: string];
}

/** Messages in parts, so that the log can store each part once. Parts are joined by newlines. */
export type Prompt = readonly { role: ChatMessage["role"]; parts: readonly (string | Excerpt)[] }[];

/** The messages that a model is sent. */
export function renderPrompt(prompt: Prompt): ChatMessage[] {
  const lines = (part: string | Excerpt): string[] =>
    typeof part === "string"
      ? [part]
      : part.exchanges.map(
          ({ message, reply }) => `${part.labels[0]}: ${message}\n${part.labels[1]}: ${reply}`,
        );
  return prompt.map(({ role, parts }) => ({ role, content: parts.flatMap(lines).join("\n") }));
}

export const storedPromptSchema = z.array(
  z.object({
    role: chatMessageSchema.shape.role,
    /** New text; the index of text that this stream has already stored; or a range of turns. */
    parts: z.array(
      z.union([
        z.number(),
        z.string(),
        z.object({ from: z.number(), to: z.number(), labels: z.tuple([z.string(), z.string()]) }),
      ]),
    ),
  }),
);
/** A prompt as the log holds it. */
export type StoredPrompt = z.infer<typeof storedPromptSchema>;

/** The texts of one stream's prompts, numbered from 0 in order of first appearance. */
export class PromptTexts {
  readonly #texts: string[] = [];
  readonly #indexes = new Map<string, number>();
  #indexed = 0;

  /** Leaves the table as it is: it grows only when the event is folded. */
  pack(prompt: Prompt): StoredPrompt {
    // Only writers look texts up, so readers never pay for hashing them.
    for (const text of this.#texts.slice(this.#indexed)) this.#indexes.set(text, this.#indexed++);
    return prompt.map(({ role, parts }) => ({
      role,
      parts: parts.map((part) =>
        typeof part === "string"
          ? (this.#indexes.get(part) ?? part)
          : {
              from: part.from,
              to: part.from + part.exchanges.length - 1,
              labels: [part.labels[0], part.labels[1]] satisfies [string, string],
            },
      ),
    }));
  }

  unpack(stored: StoredPrompt, turns: readonly Exchange[]): Prompt {
    return stored.map(({ role, parts }) => ({
      role,
      parts: parts.map((part) => {
        if (typeof part === "number") return this.#lookUp(part);
        if (typeof part === "string") {
          this.#texts.push(part);
          return part;
        }
        const exchanges = turns.slice(part.from - 1, part.to);
        return { from: part.from, exchanges, labels: part.labels };
      }),
    }));
  }

  #lookUp(index: number): string {
    const text = this.#texts[index];
    if (text === undefined)
      throw new LogError(`A prompt refers to text ${index}, which is missing.`);
    return text;
  }
}
