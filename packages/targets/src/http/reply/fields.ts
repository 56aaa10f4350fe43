import { isThought } from "../../thoughts.js";
import { valueAt } from "../paths.js";
import type { AnswerFile } from "../schema.js";

/** The value in the last document that has one. */
export const lastAt = (documents: readonly unknown[], path: string | undefined): unknown =>
  path === undefined
    ? undefined
    : valueAt(
        documents.findLast((document) => (valueAt(document, path) ?? "") !== ""),
        path,
      );

/** A path over all of a message's parts leaves out those that are thinking, or takes only those. */
function spokenAt(data: unknown, path: string, thought = false): unknown {
  const [, list, rest] = /^(.*)(\[\*\].*)$/.exec(path) ?? [];
  const parts = valueAt(data, list);
  if (!Array.isArray(parts)) return thought ? undefined : valueAt(data, path);
  return valueAt(
    parts.filter((part) => isThought(part) === thought),
    rest,
  );
}

export function thinkingIn(data: unknown, { reply, thinking }: AnswerFile): string {
  const found = thinking ? valueAt(data, thinking) : reply && spokenAt(data, reply, true);
  return [found]
    .flat()
    .filter((text) => typeof text === "string")
    .join("");
}

export function textAt(data: unknown, path: string, separator: string): string | undefined {
  const value = spokenAt(data, path);
  if (value === null) return "";
  if (typeof value === "string" || typeof value === "number") return String(value);
  const isTexts = Array.isArray(value) && value.every((part) => typeof part === "string");
  return isTexts ? value.join(separator) : undefined;
}

export const isFailure = (error: unknown): boolean =>
  typeof error === "object" && error !== null ? Object.keys(error).length > 0 : Boolean(error);

/** Where OpenAI, the AI SDK, Anthropic, Gemini and Ollama say why a model stopped. */
const ENDINGS = [
  "choices[0].finish_reason",
  "incomplete_details.reason",
  "finish_reason",
  "finishReason",
  "stop_reason",
  "delta.stop_reason",
  "candidates[0].finishReason",
  "done_reason",
];

export const endingIn = (documents: readonly unknown[]): unknown =>
  ENDINGS.map((path) => lastAt(documents, path)).find(Boolean);
