import {
  CallError,
  type ChatRequest,
  type Reply,
  type Target,
  type ToolCall,
} from "@doubleblind/core";
import { z } from "zod";
import { brokenStream, checked, parseJson, reportedFailure } from "../answers.js";
import type { AiSdkFile } from "../file/schema.js";
import {
  chatValues,
  clockIn,
  fillHeaders,
  fillRecord,
  fillUrl,
  historyOf,
} from "../http/templates.js";
import { type StreamEvent, serverSentEvents } from "../streams/events.js";
import { postJson } from "./post-json.js";

const chunkSchema = z.object({
  type: z.string(),
  delta: z.string().optional().catch(undefined),
  errorText: z.string().optional(),
  finishReason: z.unknown().optional(),
  toolCallId: z.string().default(""),
  toolName: z.string().default(""),
  input: z.unknown().optional(),
  output: z.unknown().optional(),
});

async function readReply(
  events: AsyncIterable<StreamEvent>,
  secrets: readonly string[],
): Promise<Reply> {
  const calls = new Map<string, ToolCall>();
  const blocks: string[] = [];
  const text = (): string => blocks.filter(Boolean).join("\n\n");

  for await (const { data, unfinished } of events) {
    if (unfinished && data !== "[DONE]") break;
    // A route that writes its own stream may send no `finish`. Reading on to the end also lets the
    // route save the chat before the next message comes.
    if (data === "[DONE]")
      return { reply: text(), ...(calls.size > 0 && { toolCalls: [...calls.values()] }) };
    const chunk = checked(chunkSchema, parseJson(data, secrets), "stream event");
    const call = calls.get(chunk.toolCallId);
    switch (chunk.type) {
      case "text-start":
        blocks.push("");
        break;
      case "text-delta":
        blocks.push((blocks.pop() ?? "") + (chunk.delta ?? ""));
        break;
      case "tool-input-available":
      case "tool-input-error":
        calls.set(chunk.toolCallId, { name: chunk.toolName, arguments: chunk.input });
        break;
      case "tool-output-available":
      case "tool-output-error":
        if (call)
          call.result = chunk.errorText === undefined ? chunk.output : { error: chunk.errorText };
        break;
      case "finish":
        if (chunk.finishReason === "error") throw reportedFailure("finishReason is error", secrets);
        break;
      case "error":
        throw reportedFailure(chunk.errorText, secrets);
      case "abort":
        throw brokenStream(text(), secrets);
    }
  }
  throw brokenStream(text(), secrets);
}

function messagesOf(request: ChatRequest): object[] {
  const { assessment, sessionId, message } = request;
  const opening = assessment?.opening ? [{ role: "assistant", content: assessment.opening }] : [];
  return [...opening, ...historyOf(request), { role: "user", content: message }].map(
    ({ role, content }, index) => ({
      id: `${sessionId}-${index}`,
      role,
      parts: [{ type: "text", text: content }],
    }),
  );
}

/** A chat route built with the Vercel AI SDK, called as `useChat` calls it. */
export function aiSdkTarget(file: AiSdkFile, secrets: readonly string[]): Target {
  return {
    async send(request) {
      const { sessionId: id, signal } = request;
      const values = chatValues(request, file.body !== undefined);
      const body = {
        id,
        messages: messagesOf(request),
        trigger: "submit-message",
        ...fillRecord(file.body, values),
      };
      const headers = fillHeaders(file.headers, values);
      const response = await postJson(fillUrl(file.url, values), body, {
        headers,
        signal,
        secrets,
      });
      const type = response.headers["content-type"] ?? "";
      if (type.includes("event-stream"))
        return readReply(serverSentEvents(response.stream()), secrets);

      const reply = await response.text();
      if (type.startsWith("text/plain") && !response.headers["x-vercel-ai-data-stream"])
        return { reply };
      const message =
        "The route answered with neither a UI message stream of AI SDK 5 or later, nor a text stream.";
      throw new CallError(message, { kind: "permanent" });
    },
    // The route gets the chat's id, and many save each message under it.
    capabilities: async () => ({
      idempotent: file.idempotent ?? false,
      ...clockIn(file.url, file.headers, file.body),
    }),
  };
}
