import { inspect } from "node:util";
import { describe, expect, test } from "vitest";
import { completion, failureOf, loopback, status } from "../test/loopback.test-kit.js";
import { openEmbedder, openModel } from "./index.js";

const messages = [{ role: "user", content: "Hello" }];
const KEY = "sk-test-0123456789abcdef";

async function serve(answer, options = {}) {
  const server = await loopback(answer);
  const settings = {
    name: "m",
    baseUrl: `${server.url}/v1`,
    apiKey: "",
    retryDelayMs: 1,
    ...options,
  };
  const model = openModel(settings);
  return { ...server, settings, ask: (request) => model.complete({ messages, ...request }) };
}

describe("answers", () => {
  test("needs no key, keeps its connections, and sends each call's own body", async () => {
    const { ask, requests } = await serve(({ body }) => completion(String(body.seed)));
    for (const seed of [1, 2, 3, 4])
      expect(await ask({ seed })).toEqual({ text: `${seed}`, finish: "stop" });
    expect(requests[0].path).toBe("/v1/chat/completions");
    expect(requests[0].headers.authorization).toBeUndefined();
    expect(new Set(requests.map(({ port }) => port)).size).toBeLessThan(3);
  });

  test.each([
    [
      { prompt_tokens: 9, completion_tokens: 2, prompt_tokens_details: { cached_tokens: 4 } },
      { input: 9, output: 2, cached: 4 },
    ],
    [{ prompt_tokens: 0, completion_tokens: 0 }, undefined],
    [{ total_tokens: 3 }, undefined],
    [null, undefined],
  ])("reads usage %j", async (usage, expected) => {
    const { ask } = await serve(() => completion("Hi", {}, { usage }));
    expect((await ask()).usage).toEqual(expected);
  });

  test.each([
    [completion("<think>hm</think>\nHi"), "Hi", "stop"],
    [completion("hm</think>Hi"), "Hi", "stop"],
    [completion("Write <think>x</think>"), "Write <think>x</think>", "stop"],
    [completion("<think>hm", { finish_reason: "length" }), "", "length"],
    [
      completion([
        { type: "thinking", text: "hm" },
        { type: "text", text: "Hi" },
      ]),
      "Hi",
      "stop",
    ],
    [completion("Hal", { finish_reason: "length" }), "Hal", "length"],
    [completion(null, { message: { refusal: "No." } }), "No.", "refusal"],
    [completion(null, { finish_reason: "content_filter" }), "", "refusal"],
  ])("reads %j", async (answer, text, finish) => {
    expect(await (await serve(() => answer)).ask()).toEqual({ text, finish });
  });

  test("takes a filtered prompt for a refusal", async () => {
    const { ask } = await serve((_, out) =>
      status(out, 400, { error: { code: "content_filter" } }),
    );
    expect((await ask()).finish).toBe("refusal");
  });

  test("embeds in batches, as floats and in order", async () => {
    const { settings, requests } = await serve(({ body }) => ({
      data: body.input.map((text, index) => ({ index, embedding: [Number(text)] })).reverse(),
    }));
    const numbers = Array.from({ length: 40 }, (_, index) => index);
    expect((await openEmbedder(settings).embed(numbers.map(String))).flat()).toEqual(numbers);
    expect(requests.map(({ body }) => body.encoding_format)).toEqual(["float", "float"]);
  });
});

describe("quirks", () => {
  const objections = {
    max_tokens: {
      error: {
        message: "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.",
      },
    },
    temperature: { error: { message: "Only the default is supported.", param: "temperature" } },
    seed: [{ error: { message: 'Invalid JSON payload received. Unknown name "seed"' } }],
  };

  test("drops or renames what is rejected, under concurrency, and remembers", async () => {
    const { ask, requests } = await serve(
      ({ body }, out) => {
        const rejected = Object.keys(objections).find((name) => name in body);
        return rejected ? status(out, 400, objections[rejected]) : completion("Hi");
      },
      { retries: 0 },
    );
    const request = { maxTokens: 5, temperature: 0.2, seed: 1 };
    await Promise.all([ask(request), ask(request), ask(request)]);
    const before = requests.length;
    await ask(request);
    expect(requests.slice(before).map(({ body }) => body)).toEqual([
      { model: "m", messages, max_completion_tokens: 5 },
    ]);
  });

  test("falls back from a schema to JSON mode to the prompt", async () => {
    const { ask, requests } = await serve(({ body }, out) =>
      body.response_format
        ? status(out, 400, { error: "response_format is not supported" })
        : completion("{}"),
    );
    await ask({ json: { name: "a", schema: { type: "object", properties: { age: {} } } } });
    expect(requests.map(({ body }) => body.response_format?.type)).toEqual([
      "json_schema",
      "json_object",
      undefined,
    ]);
    expect(requests[0].body.response_format.json_schema.strict).toBe(false);
    expect(requests[2].body.messages[0].content).toMatch(/Hello.*JSON.*"age"/s);
  });

  test.each([400, 500])("alternates roles for a template that objects with %i", async (code) => {
    const { ask } = await serve(({ body }, out) =>
      body.messages.every(({ role }, index) => role === ["user", "assistant"][index % 2])
        ? completion(body.messages.map(({ content }) => content).join("|"))
        : status(out, code, { error: { message: "Conversation roles must alternate" } }),
    );
    const say = async (...roles) =>
      (await ask({ messages: roles.map((role, index) => ({ role, content: `${index}` })) })).text;
    expect(await say("system", "user", "assistant", "user", "user")).toBe("0\n\n1|2|3\n\n4");
    expect(await say("assistant", "user")).toMatch(/^.+\|0\|1$/);
  });

  test("makes room for thinking, and counts both calls", async () => {
    const usage = { prompt_tokens: 3, completion_tokens: 10 };
    const starved = { message: { content: "", reasoning_content: "hm" }, finish_reason: "length" };
    const { ask } = await serve(({ body }) =>
      completion("Hi", body.max_tokens > 10 ? {} : starved, { usage }),
    );
    expect(await ask({ maxTokens: 10 })).toEqual({
      text: "Hi",
      finish: "stop",
      usage: { input: 6, output: 20 },
    });
  });

  test("takes no text at the limit for hidden thinking, and fits a small context", async () => {
    const { ask, requests } = await serve(({ body }, out) => {
      if (body.max_tokens === 10) return completion("", { finish_reason: "length" });
      const message = "This model's maximum context length is 4096 tokens.";
      return body.max_tokens ? status(out, 400, { error: { message } }) : completion("Hi");
    });
    expect((await ask({ maxTokens: 10 })).text).toBe("Hi");
    expect(requests.map(({ body }) => body.max_tokens)).toEqual([10, 4106, undefined]);
  });

  test("reads the complaint that a router passes on", async () => {
    const raw = JSON.stringify({ error: { message: "json_schema is not supported" } });
    const error = { message: "Provider returned error", metadata: { raw } };
    const { ask } = await serve(({ body }, out) =>
      body.response_format.type === "json_schema" ? status(out, 400, { error }) : completion("{}"),
    );
    expect((await ask({ json: { name: "answer", schema: {} } })).text).toBe("{}");
  });
});

describe("faults", () => {
  test.each([
    [401, { error: { message: "Bad key" } }, "fatal", 1],
    [402, {}, "fatal", 1],
    [404, { error: "no such model" }, "fatal", 1],
    [429, { error: { type: "insufficient_quota" } }, "fatal", 1],
    [429, { error: { code: "project_spend_limit_exceeded" } }, "fatal", 1],
    [200, { error: { code: 402, message: "No credit" } }, "fatal", 1],
    [400, { error: { message: "max_tokens exceeds the maximum context length" } }, "permanent", 1],
    [500, { error: { type: "exceed_context_size_error" } }, "permanent", 1],
    [503, { error: "Request timed out" }, "transient", 3],
    [200, { error: { message: "Upstream failed" } }, "transient", 3],
    [200, completion("Hal", { finish_reason: "error" }), "transient", 3],
    [200, { choices: [] }, "transient", 3],
  ])("%i %j is %s", async (code, body, kind, tries) => {
    const { ask, requests } = await serve((_, out) => status(out, code, body), { retries: 2 });
    expect(await failureOf(ask({ maxTokens: 5 }))).toMatchObject({ name: "CallError", kind });
    expect(requests).toHaveLength(tries);
  });

  test("explains a web page", async () => {
    const { ask } = await serve((_, out) => out.end("<html>Welcome</html>"));
    await expect(ask()).rejects.toThrow(/Check the base URL/);
  });

  test("recovers from a reset and from half an answer", async () => {
    const { ask } = await serve((_, out, n) =>
      n === 1 ? out.destroy() : n === 2 ? out.end('{"choi') : completion("Hi"),
    );
    expect((await ask()).text).toBe("Hi");
  });

  test("tells the limiter of Retry-After, and a stop ends the wait", async () => {
    const stop = new AbortController();
    const pauses = [];
    const pause = (ms) => pauses.push(ms) && setImmediate(() => stop.abort("stopped"));
    const limiter = { acquire: async () => {}, pause };
    const { ask } = await serve((_, out) => status(out, 429, {}, { "retry-after": "200" }), {
      limiter,
    });
    expect(await failureOf(ask({ signal: stop.signal }))).toBe("stopped");
    expect(pauses).toEqual([200_000]);
  });

  test("reports a wait of hours instead of sleeping", async () => {
    const { ask } = await serve((_, out) => status(out, 429, {}, { "retry-after": "7200" }));
    expect(await failureOf(ask())).toMatchObject({ kind: "fatal", retryAfterMs: 7_200_000 });
  });

  test("models on one endpoint share a pause", async () => {
    const { ask, settings, requests } = await serve(
      (_, out) => status(out, 429, {}, { "retry-after": "200" }),
      { retries: 0 },
    );
    await failureOf(ask());
    const other = openModel({ ...settings, name: "other" });
    await expect(
      other.complete({ messages, signal: AbortSignal.timeout(100) }),
    ).rejects.toMatchObject({ name: "TimeoutError" });
    expect(requests).toHaveLength(1);
  });

  test("the deadline covers the body", async () => {
    const { ask } = await serve((_, out) => void out.write("{"), { timeoutMs: 200, retries: 0 });
    await expect(ask()).rejects.toThrow(/did not finish answering in 0.2 s/);
  });

  test.each([0, 380])("an echoed key is removed, %i characters in", async (padding) => {
    const { ask } = await serve(
      ({ headers }, out) =>
        status(out, 401, { error: "x".repeat(padding) + headers.authorization }),
      { apiKey: KEY },
    );
    const shown = inspect(await failureOf(ask()), { depth: 9 });
    expect(shown).toContain("Bearer [redacted]");
    expect(shown).not.toContain(KEY.slice(0, 7));
  });
});
