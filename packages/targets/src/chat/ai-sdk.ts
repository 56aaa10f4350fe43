import { CallError, type ChatRequest, type Target } from "@doubleblind/core";
import type { AiSdkFile } from "../file/schema.js";
import {
  chatValues,
  clockIn,
  fillHeaders,
  fillRecord,
  fillUrl,
  historyOf,
} from "../http/templates.js";
import { serverSentEvents } from "../streams/events.js";
import { readUiStream } from "./ai-sdk-stream.js";
import { postJson } from "./post-json.js";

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
        return readUiStream(serverSentEvents(response.stream()), secrets);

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
