import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { type Companion, createCompanion } from "@doubleblind/companion";
import { mockCompletion } from "./mock-model.js";

/** A request as the server got it. */
export interface Call {
  method: string;
  path: string;
  body: string;
}

/** A model at `/v1` and a target at `/`, on loopback. */
export interface MockServer {
  origin: string;
  /** Every call so far. One that is made again with `x-recorded-call: INDEX` gets the same answer. */
  calls: Call[];
  close(): Promise<void>;
}

async function answer({ path, body }: Call, companion: Companion): Promise<unknown> {
  const { pathname, searchParams } = new URL(path, "http://localhost");
  const request = body ? JSON.parse(body) : Object.fromEntries(searchParams);
  switch (pathname) {
    case "/v1/chat/completions": {
      const content = mockCompletion(request);
      return {
        choices: [{ index: 0, finish_reason: "stop", message: { role: "assistant", content } }],
        usage: { prompt_tokens: body.length >> 2, completion_tokens: content.length >> 2 },
      };
    }
    case "/capabilities":
      return { memory: true, search: true, settle: false };
    case "/chat":
      return { reply: (await companion.send(request)).reply };
    case "/memory":
      return companion.memory(request);
    case "/search":
      return { results: await companion.search(request) };
    case "/user":
      await companion.closeUser(request);
      return {};
    default:
      throw new Error(`The mock server has no route ${pathname}.`);
  }
}

/** The target is the reference companion, so that there is a real memory to score. */
export async function startServer(latencyMs: number): Promise<MockServer> {
  const companion = createCompanion();
  const calls: Call[] = [];
  const answers: string[] = [];

  async function record(call: Call): Promise<string> {
    const json = JSON.stringify(await answer(call, companion));
    calls.push(call);
    answers.push(json);
    return json;
  }

  const server = createServer(async (request, response) => {
    // Started first, so that the companion's own work is part of the latency.
    const due = latencyMs > 0 && sleep(latencyMs);
    const { method = "GET", url: path = "/", headers } = request;
    try {
      const body = await text(request);
      const json =
        answers[Number(headers["x-recorded-call"])] ?? (await record({ method, path, body }));
      await due;
      response.setHeader("content-type", "application/json").end(json);
    } catch (error) {
      response.writeHead(400).end(String(error));
    }
  });
  // A loaded machine can pause for longer than the default, and lose a call to a closing socket.
  server.keepAliveTimeout = 60_000;
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  if (typeof address !== "object" || !address) throw new Error("The mock server has no port.");

  return {
    origin: `http://127.0.0.1:${address.port}`,
    calls,
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
      await companion.dispose();
    },
  };
}
