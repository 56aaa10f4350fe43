import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import { AgentCard, Message, Task } from "@a2a-js/sdk";
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore } from "@a2a-js/sdk/server";
import { agentCardHandler, jsonRpcHandler, UserBuilder } from "@a2a-js/sdk/server/express";
import {
  convertToModelMessages,
  jsonSchema,
  simulateReadableStream,
  streamText,
  tool,
  validateUIMessages,
} from "ai";
import { MockLanguageModelV3 } from "ai/test";
import express from "express";
import { completion, listen, loopback, status } from "./open.test-kit.js";

/** What every system in the contract suite does: repeats the session's messages, or misbehaves on request. */
export async function behave(heard) {
  const last = heard.at(-1);
  if (last === "fail") throw new Error("It broke.");
  if (last === "hang") await new Promise(() => {});
  return last === "blank" ? "" : heard.join("|");
}

/** `behave` for a system that keeps its own history. */
export function remembering() {
  const sessions = new Map();
  return (id, message) => behave(sessions.set(id, [...(sessions.get(id) ?? []), message]).get(id));
}

export const failingWith500 = (answer) =>
  loopback((request, out) =>
    answer(request, out).catch((error) => status(out, 500, { error: error.message })),
  );

const fromUser = (messages) =>
  messages.filter(({ role }) => role === "user").map(({ content }) => content);

export const openAiServer = () =>
  failingWith500(async ({ path, body }) => {
    if (path === "/embeddings") {
      const vector = (text) => [1, text.includes("dog") ? 5 : 0, text.includes("work") ? 5 : 0];
      return {
        data: [body.input].flat().map((text, index) => ({ index, embedding: vector(text) })),
      };
    }
    if (body.response_format) {
      const facts = JSON.stringify(body.messages.at(-1)).includes("Biscuit")
        ? ["Has a dog called Biscuit"]
        : [];
      return completion(JSON.stringify({ memory: facts.map((text) => ({ id: "0", text })) }));
    }
    const text = await behave(fromUser(body.messages ?? body.input));
    if (path === "/chat/completions") return completion(text);
    return {
      output: [
        { type: "reasoning" },
        { type: "message", content: [{ type: "output_text", text }] },
      ],
    };
  });

export const aiSdkServer = () =>
  loopback(async ({ body }, response) => {
    const doStream = async ({ prompt }) => {
      const text = await behave(fromUser(prompt).map(([part]) => part.text));
      const call = {
        type: "tool-call",
        toolCallId: "c",
        toolName: "weather",
        input: '{"city":"Oslo"}',
      };
      const chunks = [
        { type: "reasoning-start", id: "r" },
        { type: "reasoning-delta", id: "r", delta: "hm" },
        { type: "reasoning-end", id: "r" },
        ...(text === "weather" ? [call] : []),
        { type: "text-start", id: "t" },
        ...[...text].map((delta) => ({ type: "text-delta", id: "t", delta })),
        { type: "text-end", id: "t" },
        {
          type: "finish",
          finishReason: { unified: "stop" },
          usage: { inputTokens: {}, outputTokens: {} },
        },
      ];
      return {
        stream: simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null }),
      };
    };
    streamText({
      model: new MockLanguageModelV3({ doStream }),
      messages: await convertToModelMessages(await validateUIMessages({ messages: body.messages })),
      tools: {
        weather: tool({ inputSchema: jsonSchema({ type: "object" }), execute: async () => "rain" }),
      },
      onError: () => {},
    }).pipeUIMessageStreamToResponse(response, { onError: (error) => error.message });
  });

/** An A2A agent that answers with a message, or with a task that stays open for more input. */
export async function a2aServer({ version, asTask = false, withCard = true }) {
  const app = express();
  const { url } = await listen(createServer(app));
  const card = AgentCard.fromJSON({
    name: "Echo",
    capabilities: {},
    supportedInterfaces: [
      { url: `${url}/rpc`, protocolBinding: "JSONRPC", protocolVersion: version },
    ],
  });
  const answer = remembering();
  const execute = async ({ contextId, taskId, userMessage }, bus) => {
    const text = await answer(asTask ? taskId : contextId, userMessage.parts[0].content.value);
    const message = { messageId: randomUUID(), contextId, role: "ROLE_AGENT", parts: [{ text }] };
    const status = { state: "TASK_STATE_INPUT_REQUIRED", message };
    bus.publish(
      asTask
        ? AgentEvent.task(Task.fromJSON({ id: taskId, contextId, status }))
        : AgentEvent.message(Message.fromJSON(message)),
    );
    bus.finished();
  };
  const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), {
    execute,
    cancelTask: async () => {},
  });
  const legacyCompat = { enabled: version === "0.3" };
  app.use("/.well-known/agent-card.json", agentCardHandler({ agentCardProvider: requestHandler }));
  app.use(
    "/rpc",
    jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication, legacyCompat }),
  );
  return { url: withCard ? url : `${url}/rpc` };
}
