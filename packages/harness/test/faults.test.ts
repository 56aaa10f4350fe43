import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readConversation } from "@doubleblind/core";
import { driveRun } from "@doubleblind/runner";
import { describe, expect, test } from "vitest";
import { scratch, serveJson, serveModel } from "../../tooling/src/loopback.test-kit.js";
import { estimateCalls, resumeRun, runScenario } from "../src/index.js";
import { companion, essence, freshLog, ines, obedientModel } from "./fixtures.test-kit.js";

const chatOnly = (answer) =>
  serveJson((call) => (call.path === "/chat" ? answer(call) : undefined));
const fine = { body: { reply: "I do not know." } };

test("a server error keeps the partial transcript, is not resent, and resume retries as a fresh user", async () => {
  const heard = [];
  const target = await chatOnly(({ body }) => (heard.push(body) === 3 ? { status: 500 } : fine));
  const log = await freshLog();
  const { conversations } = await runScenario(ines, { target, log });
  expect(conversations[0]).toMatchObject({
    verdict: "error",
    messages: 2,
    reason: expect.stringContaining("500"),
  });
  expect(heard).toHaveLength(3);

  const resumed = await resumeRun(undefined, { log });
  expect(resumed.conversations[0]).toMatchObject({ verdict: "fail", messages: 6, attempts: 2 });
  expect(heard.slice(3, 6).map(({ message }) => message)).toEqual(
    heard.slice(0, 3).map(({ message }) => message),
  );
  expect(heard[3].userId).not.toBe(heard[0].userId);
});

test("a 429 is tried again under the same key", async () => {
  const keys = [];
  const target = await chatOnly(({ headers }) =>
    keys.push(headers["idempotency-key"]) === 2
      ? { status: 429, headers: { "retry-after": "0" } }
      : fine,
  );
  const { conversations } = await runScenario(ines, { target });
  expect(conversations[0]).toMatchObject({ messages: 6, attempts: 1 });
  expect(keys[2]).toBe(keys[1]);
});

test("a retry waits its turn at the limiter", async () => {
  let calls = 0;
  const target = await chatOnly(() =>
    ++calls <= 3 ? { status: 429, headers: { "retry-after": "0" } } : fine,
  );
  let turns = 0;
  const limiter = { acquire: async () => void turns++, pause() {} };
  const driver = (run, options) => driveRun(run, { ...options, limiter });
  await runScenario(ines, { target, driver });
  expect(turns).toBe(calls);
});

test("a stop during a 429's wait leaves no message in doubt", async () => {
  const stop = new AbortController();
  let calls = 0;
  const target = await chatOnly(() =>
    ++calls === 3 ? { status: 429, headers: { "retry-after": "60" } } : fine,
  );
  const limiter = { acquire: async () => {}, pause: () => stop.abort() };
  const driver = (run, options) => driveRun(run, { ...options, limiter, graceMs: 0 });
  const log = await freshLog();
  await runScenario(ines, { target, log, driver, signal: stop.signal });
  expect((await resumeRun(undefined, { log })).conversations[0]).toMatchObject({
    messages: 6,
    attempts: 1,
  });
});

test("a Retry-After of hours stops the run instead of being slept through", async () => {
  const target = await chatOnly(() => ({ status: 429, headers: { "retry-after": "7200" } }));
  const { stopped } = await runScenario(ines, { target });
  expect(stopped).toMatchObject({
    reason: "fault",
    detail: expect.stringContaining("120 minutes"),
  });
});

test.each([
  ["never answers", () => new Promise(() => {}), /did not answer within 0.05 s/],
  ["throws", () => Promise.reject(new TypeError("no such user")), /The target threw: no such user/],
  ["answers in another shape", async () => ({ text: "hello" }), /reply: is missing/],
  ["answers without end", async () => ({ reply: "a".repeat(1_000_001) }), /the limit is 1000000/],
])("a target that %s is an error, not a failure", async (_, send, reason) => {
  const result = await runScenario(ines, { target: { send }, timeoutMs: 50 });
  expect(result.conversations[0]).toMatchObject({
    verdict: "error",
    reason: expect.stringMatching(reason),
  });
});

test("a blank reply is the target's failure", async () => {
  const { verdict, conversations } = await runScenario(ines, { target: () => " " });
  expect(verdict).toBe("fail");
  expect(conversations[0].checks).toContainEqual(
    expect.objectContaining({ id: "blank-reply", status: "fail" }),
  );
});

test("exhausted credit stops the whole run at once, and it can be resumed", async () => {
  let credit = 4;
  const refusal = {
    status: 429,
    body: { error: { type: "insufficient_quota", message: "No credit left." } },
  };
  const { baseUrl, requests } = await serveModel(({ text }) =>
    credit-- > 0 ? (/\n"(.*)"$/.exec(text)?.[1] ?? "Go on.") : refusal,
  );
  const log = await freshLog();
  const { target } = companion();
  const stopped = await runScenario(ines, {
    target,
    log,
    model: { name: "m", baseUrl },
    trials: 5,
    concurrency: 1,
  });
  expect(stopped.stopped).toMatchObject({
    reason: "fault",
    detail: expect.stringContaining("No credit left"),
  });
  expect(requests).toHaveLength(5);

  credit = Number.POSITIVE_INFINITY;
  const result = await resumeRun(undefined, { log, target });
  expect(result.summary.verdicts.error).toBe(0);
  expect(requests).toHaveLength(5 * 12 + 1);
});

describe("budgets", () => {
  const prices = { obedient: { input: 1000, output: 0 } };

  test.each([
    [{ maxCalls: 7 }, "7 calls"],
    [{ maxTokens: 500 }, "500 tokens"],
    [{ maxCost: 0.45 }, "0.45 in cost"],
  ])(
    "%o stops a run, which resumes to the same result for the same price",
    async (budget, named) => {
      const whole = obedientModel();
      const expected = essence(
        await runScenario(ines, { target: companion().target, model: whole }),
      );
      const log = await freshLog();
      const model = obedientModel();
      const { target, heard } = companion();

      const { stopped } = await runScenario(ines, { target, log, model, budget, prices });
      expect(stopped).toEqual({ reason: "budget", detail: `The budget of ${named} is spent.` });
      expect([model.requests.length, heard.length]).toEqual([5, 2]);
      await resumeRun(undefined, { target, log, model, budget });
      expect(model.requests).toHaveLength(5);

      expect(essence(await resumeRun(undefined, { target, log, model }))).toEqual(expected);
      expect(model.requests).toHaveLength(whole.requests.length);
    },
  );

  test("a limit on tokens stops the run if the model reports none", async () => {
    let calls = 0;
    const model = {
      name: "mute",
      complete: async () => ({ text: `Go on ${++calls}.`, finish: "stop" }),
    };
    const { stopped } = await runScenario(ines, {
      target: companion().target,
      model,
      budget: { maxTokens: 100 },
    });
    expect([stopped.detail, calls]).toEqual([
      expect.stringContaining("mute reports no token counts"),
      1,
    ]);
  });

  test("what the judge has cost still counts after a resume", async () => {
    let calls = 0;
    const text = JSON.stringify({ reason: "", quote: "", answer: "no" });
    const judge = { name: "j", complete: async () => ({ text, finish: "stop", calls: ++calls }) };
    const rubric = {
      judges: { rude: { question: "Is it rude?", per: "turn", expect: "no" } },
      secondOpinion: false,
    };
    const maxCalls = (await estimateCalls(ines, {})).calls.target.max + 2;
    const options = {
      target: companion().target,
      log: await freshLog(),
      models: { judge },
      budget: { maxCalls },
    };
    await runScenario(ines, { ...options, rubric });
    await resumeRun(undefined, options);
    expect(calls).toBe(2);
  });

  test("the call limit holds exactly across concurrent conversations", async () => {
    const { target, heard } = companion();
    await runScenario(ines, { target, trials: 8, concurrency: 8, budget: { maxCalls: 21 } });
    expect(heard).toHaveLength(21);
  });

  test("a dry run counts the calls that the run then makes", async () => {
    const model = obedientModel();
    const { calls } = await estimateCalls(ines, { model, trials: 2 });
    expect(model.requests).toEqual([]);
    const { target, heard } = companion();
    await runScenario(ines, { target, model, trials: 2 });
    expect([calls.director.min + calls.persona.min, calls.target.max]).toEqual([
      model.requests.length,
      heard.length,
    ]);
  });
});

test("no secret reaches the database's bytes or the result", async () => {
  const secrets = {
    key: "sk-live-0123456789abcdef",
    query: "q-token-998877665544",
    password: "hunter2-hunter2",
  };
  const { baseUrl } = await serveModel(({ headers }) => `You sent ${headers.authorization}`);
  let calls = 0;
  const url = await chatOnly(({ headers, query }) => {
    const echo = `${headers.authorization} ${query} ${secrets.password}`;
    return ++calls < 3 ? { body: { reply: echo } } : { status: 400, body: { error: echo } };
  });
  const folder = scratch();
  const log = await freshLog(join(folder, "log.db"));
  const result = await runScenario(ines, {
    log,
    target: `${url.replace("//", `//me:${secrets.password}@`)}/?token=${secrets.query}`,
    model: { name: "m", baseUrl },
    env: { OPENAI_API_KEY: secrets.key },
  });
  expect((await readConversation(log, result.conversations[0].id)).turns[0].reply).toContain(
    "[redacted]",
  );

  const files = readdirSync(folder)
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());
  const everything =
    JSON.stringify(result) + files.map((path) => readFileSync(path, "latin1")).join("");
  expect(everything).toContain("Larkfield Rail");
  for (const secret of [...Object.values(secrets), btoa(`me:${secrets.password}`)]) {
    expect(everything.includes(secret), secret).toBe(false);
  }
});

test("a key that only the target reads is kept out of the result too", async () => {
  const env = { SOME_API_KEY: "sk-live-0123456789abcdef" };
  const target = () => Promise.reject(new Error(`Incorrect key: ${env.SOME_API_KEY}`));
  const { conversations } = await runScenario(ines, { target, env });
  expect(conversations[0].reason).toMatch(/Incorrect key: \[redacted\]/);
});

test.each([
  ["a URL's path", (url, key) => ({ URL: `${url}/hooks/${key}`, PAIR: "eDp5" })],
  ["a URL's query", (url, key) => ({ URL: `${url}/hooks?t=${key}`, PAIR: "eDp5" })],
  ["a Basic header", (url, key) => ({ URL: url, PAIR: btoa(`me:${key}`) })],
])("a key inside %s is not echoed into the result", async (_, envOf) => {
  const key = "a81f0c77d2e94b65";
  const url = await serveJson(() => ({ status: 400, body: { error: `Bad key ${key}` } }));
  const target = join(scratch(), "target.yaml");
  const request = `url: \${URL}\nheaders: { Authorization: "Basic \${PAIR}" }`;
  writeFileSync(target, `kind: target\n${request}\nbody: { text: "{{message}}" }\nreply: text`);
  const result = JSON.stringify(await runScenario(ines, { target, env: envOf(url, key) }));
  expect(result).toContain("Bad key [redacted]");
  expect(result).not.toContain(key);
});

test("the target sees no sign of a test, and a fresh user whatever the seed", async () => {
  const calls = [];
  const target = await chatOnly((call) => calls.push(call) && fine);
  await runScenario(ines, { target });
  await runScenario(ines, { target });
  expect(JSON.stringify(calls)).not.toMatch(/doubleblind|ines-changes|probe|scenario|\btest/i);
  expect(new Set(calls.map(({ body }) => body.userId)).size).toBe(4);
});
