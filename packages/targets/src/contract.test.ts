import { randomUUID } from "node:crypto";
import { replySchema } from "@doubleblind/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { failureOf, open } from "../test/open.test-kit.js";
import {
  a2aServer,
  aiSdkServer,
  behave,
  failingWith500,
  openAiServer,
  remembering,
} from "../test/servers.test-kit.js";
import { functionTarget, serveTarget } from "./index.js";

const ANSWER = `({ history, message }) => (${behave})([...history.map((turn) => turn.message), message])`;
const PROGRAM = `
  console.log("starting up");
  for await (const line of (await import("node:readline")).createInterface({ input: process.stdin })) {
    const { id, method, params } = JSON.parse(line);
    const send = (answer) => console.log(JSON.stringify({ id, ...answer }));
    if (method !== "chat") send({ result: null });
    else (${ANSWER})(params).then((reply) => send({ result: { reply } }), (error) => send({ error: error.message }));
  }`;

const at = async (server, file) => open({ url: (await server).url, ...file });

function httpWith(write, file) {
  const answer = remembering();
  const server = failingWith500(async ({ body }, out) => {
    const id = body.chat ?? randomUUID();
    return write(out, id, await answer(id, body.text));
  });
  return at(server, { body: { text: "{{message}}", chat: "{{chat}}" }, ...file });
}

const ADAPTERS = {
  async protocol() {
    const server = await serveTarget(
      functionTarget(({ history, message }) =>
        behave([...history.map((turn) => turn.message), message]),
      ),
    );
    onTestFinished(server.close);
    return at(server, { adapter: "protocol" });
  },
  "http, JSON": () =>
    httpWith((_, id, text) => ({ id, out: [{ text }] }), {
      reply: "out[0].text",
      keep: { chat: "id" },
    }),
  "http, SSE": () =>
    httpWith(
      (out, id, text) =>
        out
          .writeHead(200, { "content-type": "text/event-stream", "x-chat": id })
          .end(
            `${[...text].map((d) => `data: ${JSON.stringify({ d })}\n\n`).join("")}data: [DONE]\n\n`,
          ),
      { reply: "d", stream: { until: "[DONE]" }, keep: { chat: "header:X-Chat" } },
    ),
  "http, NDJSON": () =>
    httpWith(
      (out, id, text) =>
        out
          .writeHead(200, { "content-type": "application/x-ndjson", "set-cookie": `sid=${id}` })
          .end(
            [...[...text].map((d) => ({ d })), { done: true }]
              .map((line) => JSON.stringify(line))
              .join("\n"),
          ),
      { reply: "d", stream: { until: { done: true } }, keep: { chat: "cookie:sid" } },
    ),
  openai: () => at(openAiServer(), { adapter: "openai", model: "m", system: "Be brief." }),
  "openai-responses": () => at(openAiServer(), { adapter: "openai-responses", model: "m" }),
  "ai-sdk": () => at(aiSdkServer(), { adapter: "ai-sdk" }),
  "a2a 1.0, messages": () => at(a2aServer({ version: "1.0" }), { adapter: "a2a" }),
  "a2a 1.0, tasks": () => at(a2aServer({ version: "1.0", asTask: true }), { adapter: "a2a" }),
  "a2a 0.3, tasks": () => at(a2aServer({ version: "0.3", asTask: true }), { adapter: "a2a" }),
  "a2a 0.3, no card": () => at(a2aServer({ version: "0.3", withCard: false }), { adapter: "a2a" }),
  module: () =>
    open(
      { adapter: "module", path: "app.ts" },
      { files: { "app.ts": `enum Unused { A }\nexport default ${ANSWER}` } },
    ),
  subprocess: () =>
    open(
      { adapter: "subprocess", command: [process.execPath, "app.mjs"] },
      { files: { "app.mjs": PROGRAM } },
    ),
  mem0: () => at(openAiServer(), { adapter: "mem0", model: "m", embeddingModel: "e" }),
};

/** Holds one chat session as the runner does. */
function session(target, userId, sessionId) {
  const history = [];
  return async (message, signal) => {
    const answer = await target.send({ userId, sessionId, message, history: [...history], signal });
    history.push({ message, reply: replySchema.parse(answer).reply });
    return answer.reply;
  };
}

describe.each(Object.entries(ADAPTERS))("%s", (name, connect) => {
  test("carries any text unchanged, and keeps sessions and users apart", async () => {
    const { target } = await connect();
    const awkward = 'Zoë said "hi" \\ & {{userId}} $& 100%\n\ndata: 日本語 🙂';
    const [first, second, other] = [
      session(target, "u1", "s1"),
      session(target, "u1", "s2"),
      session(target, "u2", "s3"),
    ];
    expect(await Promise.all([first(awkward), second("b"), other("c")])).toEqual([
      awkward,
      "b",
      "c",
    ]);
    expect(await Promise.all([first("d"), other("e")])).toEqual([`${awkward}|d`, "c|e"]);
    expect(await session(target, "u1", "s4")("blank")).toBe("");
    await target.closeUser?.({ userId: "u1" });
  });

  // mem0's failures here would be its model's, which retries by itself.
  test.skipIf(name === "mem0")(
    "throws a failure with its cause, and never as undelivered",
    async () => {
      vi.spyOn(console, "error").mockImplementation(() => {});
      const error = await failureOf(session((await connect()).target, "u", "s")("fail"));
      expect(error.message).toContain("It broke.");
      expect(error.undelivered).toBeFalsy();
    },
  );

  // Code in this process gets the signal itself.
  test.skipIf(name === "module")("gives up when its signal is aborted", async () => {
    const say = session((await connect()).target, "u", "s");
    expect((await failureOf(say("hang", AbortSignal.timeout(100)))).name).toBe("TimeoutError");
  });

  test("declares whether it is volatile, and whether a resend is safe", async () => {
    const { volatile = false, idempotent = false } = await (await connect()).target.capabilities(
      {},
    );
    expect({ volatile, idempotent }).toEqual({
      volatile: /^(http|a2a|module|subprocess|mem0)/.test(name),
      idempotent: name.startsWith("openai"),
    });
  });
});
