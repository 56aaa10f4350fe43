import { expect, test } from "vitest";
import { completion, failureOf, loopback, status } from "../test/loopback.test-kit.js";
import { openModel } from "./index.js";

async function serve(answer, options) {
  const { url, requests } = await loopback(answer);
  const model = openModel({ name: "m", baseUrl: url, apiKey: "", retryDelayMs: 1, ...options });
  const ask = () => model.complete({ messages: [{ role: "user", content: "Hi" }], maxTokens: 300 });
  return { ask, requests };
}

const cutOff = (usage) => completion("Well, I", { finish_reason: "length" }, { usage });

test.each([1000, 9000])(
  "makes room for %i tokens of thinking that only the total shows",
  async (thinks) => {
    const { ask, requests } = await serve(({ body: { max_tokens: limit } }) => {
      const usage = {
        prompt_tokens: 10,
        completion_tokens: 3,
        total_tokens: 10 + Math.min(limit, thinks + 3),
      };
      return limit > thinks ? completion("Well, I agree.", {}, { usage }) : cutOff(usage);
    });
    const { text, usage } = await ask();
    const lost = requests.slice(0, -1).reduce((sum, { body }) => sum + body.max_tokens, 0);
    expect([text, usage.output]).toEqual(["Well, I agree.", lost + thinks + 3]);

    const before = requests.length;
    expect((await ask()).usage).toEqual({ input: 10, output: thinks + 3 });
    expect(requests).toHaveLength(before + 1);
  },
);

test("makes room where the count is far more than the text", async () => {
  const { ask } = await serve(({ body }) =>
    body.max_tokens > 300
      ? completion("Done.")
      : cutOff({ prompt_tokens: 10, completion_tokens: 300 }),
  );
  expect((await ask()).text).toBe("Done.");
});

test("raises a limit that a 400 says went on reasoning", async () => {
  const message =
    "Could not finish the message because max_tokens or model output limit was reached.";
  const { ask } = await serve(({ body }, out) =>
    body.max_tokens > 300 ? completion("Done.") : status(out, 400, { error: { message } }),
  );
  expect((await ask()).text).toBe("Done.");
});

test("waits as long as the body of a 429 asks", async () => {
  const pauses = [];
  const limiter = { acquire: async () => {}, pause: (ms) => pauses.push(ms) };
  const body = [
    { error: { message: "You exceeded your current quota.", details: [{ retryDelay: "0.05s" }] } },
  ];
  const { ask } = await serve(
    (_, out) => (pauses.length > 0 ? completion("Hi") : status(out, 429, body)),
    { limiter },
  );
  expect([(await ask()).text, pauses]).toEqual(["Hi", [50]]);
});

test.each([
  ["content_filter: RECITATION", "refusal"],
  ["SAFETY", "refusal"],
  ["MAX_TOKENS", "length"],
  ["eos", "stop"],
])("reads the finish reason %s", async (reason, finish) => {
  const { ask } = await serve(() => completion("Half", { finish_reason: reason }));
  expect((await ask()).finish).toBe(finish);
});

test.each([
  "You have reached your specified API usage limits.",
  "You have reached your specified workspace API usage limits.",
  "Budget has been exceeded! Current cost: 10.2",
])("stops the run on a 400 that says %s", async (message) => {
  const { ask } = await serve((_, out) => status(out, 400, { error: { message } }));
  expect(await failureOf(ask())).toMatchObject({ kind: "fatal" });
});

test("gives a server's own words for a path that it does not know, once", async () => {
  const { ask, requests } = await serve(() => ({
    error: "Unexpected endpoint or method. (POST /chat)",
  }));
  const { message, kind } = await failureOf(ask());
  expect(message).toMatch(/reported an error: "Unexpected endpoint.*ends in \/v1/);
  expect([kind, requests.length]).toEqual(["fatal", 1]);
});
