import type { ChatMessage, ModelRequest } from "@doubleblind/core";
import type { ChatCompletionCreateParamsNonStreaming as Body } from "openai/resources/chat/completions";
import type { Quirk } from "./quirks.js";
import { alternating } from "./roles.js";

/** Thinking counts towards the token limit, which the caller chose for the answer alone. */
function thinkingTokens(quirks: ReadonlySet<Quirk>): number {
  if (quirks.has("thinks-long")) return 16_000;
  return quirks.has("thinks") ? 4096 : 0;
}

/** OpenAI enforces a schema only if every object is closed and has every property required. */
function isStrict(schema: unknown): boolean {
  if (typeof schema !== "object" || schema === null) return true;
  if ("type" in schema && schema.type === "object") {
    const names = Object.keys(("properties" in schema && schema.properties) || {});
    const required = "required" in schema && Array.isArray(schema.required) ? schema.required : [];
    const closed = "additionalProperties" in schema && schema.additionalProperties === false;
    if (!closed || names.some((name) => !required.includes(name))) return false;
  }
  return !("oneOf" in schema) && Object.values(schema).every(isStrict);
}

function formatOf({ json }: ModelRequest, quirks: ReadonlySet<Quirk>): Body["response_format"] {
  if (!json) return undefined;
  if (!quirks.has("no-json-schema")) {
    return { type: "json_schema", json_schema: { ...json, strict: isStrict(json.schema) } };
  }
  return quirks.has("no-json-object") ? undefined : { type: "json_object" };
}

function messagesOf({ messages, json }: ModelRequest, quirks: ReadonlySet<Quirk>): ChatMessage[] {
  const all = [...messages];
  if (json && quirks.has("no-json-schema")) {
    const shape = `Answer with one JSON object that fits this schema:\n${JSON.stringify(json.schema)}`;
    const last = all.at(-1);
    if (last?.role === "user")
      all[all.length - 1] = { ...last, content: `${last.content}\n\n${shape}` };
    else all.push({ role: "user", content: shape });
  }
  return quirks.has("strict-roles") ? alternating(all) : all;
}

/** A request as this server will take it. */
export function chatRequest(
  model: string,
  request: ModelRequest,
  quirks: ReadonlySet<Quirk>,
): Body {
  const { maxTokens, temperature, seed } = request;
  const wanted = maxTokens && maxTokens + thinkingTokens(quirks);
  const limit = quirks.has("small-context") ? undefined : wanted;
  // The older name comes first: a server that dislikes it says so, while Ollama ignores the newer.
  const renamed = quirks.has("no-max-tokens");
  return {
    model,
    messages: messagesOf(request, quirks),
    max_tokens: renamed ? undefined : limit,
    max_completion_tokens: renamed && !quirks.has("no-max-completion-tokens") ? limit : undefined,
    temperature: quirks.has("no-temperature") ? undefined : temperature,
    seed: quirks.has("no-seed") ? undefined : seed,
    response_format: formatOf(request, quirks),
  };
}
