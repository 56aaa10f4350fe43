import type { Reply, ToolCall } from "@doubleblind/core";
import { joinThinking } from "@doubleblind/core/internal";
import { z } from "zod";
import { brokenStream, checked, parseJson, refuseCutOff, reportedFailure } from "../answers.js";
import type { StreamEvent } from "../streams/events.js";

const chunkSchema = z.object({
  type: z.string(),
  id: z.unknown().optional(),
  delta: z.string().optional().catch(undefined),
  errorText: z.string().optional(),
  finishReason: z.unknown().optional(),
  toolCallId: z.string().default(""),
  toolName: z.string().default(""),
  input: z.unknown().optional(),
  output: z.unknown().optional(),
});

type Part =
  | { type: "text" | "reasoning"; id: unknown; text: string }
  | { type: "tool"; id: string; call: ToolCall }
  | { type: "step" };

/** Adds a chunk to the parts of the message, as the SDK's own reader does. */
function apply(parts: Part[], chunk: z.infer<typeof chunkSchema>): void {
  const { id, delta = "", errorText } = chunk;
  const type = chunk.type.startsWith("text") ? "text" : "reasoning";
  const tool = (): { call: ToolCall } | undefined =>
    parts.filter((part) => part.type === "tool").find((part) => part.id === chunk.toolCallId);
  switch (chunk.type) {
    case "start-step":
      parts.push({ type: "step" });
      break;
    case "reset-step":
      parts.length = parts.findLastIndex((part) => part.type === "step") + 1;
      break;
    case "text-start":
    case "reasoning-start":
      parts.push({ type, id, text: "" });
      break;
    case "text-delta":
    case "reasoning-delta": {
      const open = parts.findLast((part) => part.type === type && part.id === id);
      if (open?.type === type) open.text += delta;
      else parts.push({ type, id, text: delta });
      break;
    }
    case "tool-input-available":
    case "tool-input-error": {
      const call = { name: chunk.toolName, arguments: chunk.input };
      const known = tool();
      if (known) known.call = call;
      else parts.push({ type: "tool", id: chunk.toolCallId, call });
      break;
    }
    case "tool-output-available":
    case "tool-output-error": {
      const known = tool();
      if (known) known.call.result = errorText === undefined ? chunk.output : { error: errorText };
    }
  }
}

function replyOf(parts: readonly Part[]): Reply {
  const texts = (type: "text" | "reasoning"): string[] =>
    parts.flatMap((part) => (part.type === type && part.text ? part.text : []));
  const toolCalls = parts.flatMap((part) => (part.type === "tool" ? part.call : []));
  return {
    reply: texts("text").join("\n\n"),
    thinking: joinThinking(texts("reasoning")),
    ...(toolCalls.length > 0 && { toolCalls }),
  };
}

/** The reply in the AI SDK's UI message stream. */
export async function readUiStream(
  events: AsyncIterable<StreamEvent>,
  secrets: readonly string[],
): Promise<Reply> {
  const parts: Part[] = [];
  let ending: unknown;
  for await (const { data, unfinished } of events) {
    // A route that writes its own stream may send no `finish`. Reading on to the end also lets the
    // route save the chat before the next message comes.
    if (data === "[DONE]") {
      const answer = replyOf(parts);
      refuseCutOff(answer.reply, ending, secrets);
      return answer;
    }
    if (unfinished) break;
    const chunk = checked(chunkSchema, parseJson(data, secrets), "stream event");
    ending = chunk.finishReason ?? ending;
    if (chunk.type === "error") throw reportedFailure(chunk.errorText, secrets);
    if (chunk.type === "finish" && ending === "error")
      throw reportedFailure("finishReason is error", secrets);
    if (chunk.type === "abort") break;
    apply(parts, chunk);
  }
  throw brokenStream(replyOf(parts).reply, secrets);
}
