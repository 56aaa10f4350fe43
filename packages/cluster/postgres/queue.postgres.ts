import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { CallError } from "@doubleblind/core";
import { resumeRun, runScenario } from "@doubleblind/harness";
import { afterAll, describe, expect, it, onTestFinished } from "vitest";
import { scratch, serveJson } from "../../tooling/src/loopback.test-kit.js";
import { Database } from "../src/database/database.js";
import { openPostgresLog, queueDriver, startWorker } from "../src/index.js";
import { openQueue } from "../src/queue/bullmq.js";
import { sharedLimiter } from "../src/shared/limiter.js";
import { countsOf, outcomeOf } from "./kit/outcome.js";
import { pooled } from "./kit/pooler.js";
import { sql, ThrowawayServer } from "./kit/server.js";
import { until } from "./kit/until.js";

const server = await ThrowawayServer.create();
afterAll(() => server.destroy());

const scenario = {
  kind: "memory",
  name: "short",
  persona: { name: "Ines" },
  facts: { "pets/dog_name": "Biscuit" },
  schedule: [
    { goal: "Her dog", targets: ["pets/dog_name"] },
    { goal: "Wrap up", closing: true },
  ],
};

/** A target that keeps its requests, and awaits `before` ahead of each answer. */
function recorder(before = () => {}) {
  const heard = [];
  const send = async (request) => {
    await before(heard.push(request));
    return { reply: "Biscuit, I believe.", model: "m", usage: { input: 90, output: 10 } };
  };
  return { heard, send, capabilities: async () => ({ idempotent: true }) };
}

async function fleet(...workers) {
  const url = await server.newDatabase();
  const log = await openPostgresLog(url);
  onTestFinished(() => log.close());
  const hire = async (options) => {
    const worker = await startWorker(url, { concurrency: 2, env: {}, ...options });
    onTestFinished(() => worker.close());
    return worker;
  };
  for (const options of workers) await hire(options);
  const queued = (options, limits) => ({ log, driver: queueDriver(url, limits), ...options });
  const jobs = () => sql(url, "SELECT id, data FROM doubleblind_queue.job ORDER BY id");
  return { url, log, hire, queued, jobs };
}

describe("a queued run", () => {
  it("goes through PgBouncer in session mode", async () => {
    const url = await pooled(server, await server.newDatabase());
    const [log, target] = [await openPostgresLog(url), recorder()];
    const worker = await startWorker(url, { target, env: {} });
    const { conversations } = await runScenario(scenario, {
      target,
      log,
      driver: queueDriver(url),
      trials: 3,
    });
    await Promise.all([worker.close(), log.close()]);
    expect(conversations.map(({ messages }) => messages)).toEqual([2, 2, 2]);
  });

  it("waits for a worker with jobs that hold only ids, and then equals a local run", async () => {
    const { hire, queued, jobs } = await fleet();
    const exam = { kind: "assessment", name: "e", topic: { generate: { seed: 7 } }, turns: 3 };
    const [warnings, progress] = [[], []];
    const running = runScenario(
      exam,
      queued(
        { target: "assessor", onProgress: (now) => progress.push(now) },
        { onWarning: (message) => warnings.push(message) },
      ),
    );
    await until("it has warned", () => warnings.length > 0);
    expect(warnings).toEqual([expect.stringContaining("No worker")]);
    const waiting = await jobs();
    expect(waiting).toHaveLength(10);
    for (const { id, data } of waiting) expect(data).toEqual({ id });

    await Promise.all([hire(), hire()]);
    const alone = await runScenario(exam, { target: "assessor" });
    expect(outcomeOf(await running)).toEqual(outcomeOf(alone));
    expect(progress[0]).toMatchObject({ total: 10, done: 0, share: 0 });
    expect(progress.at(-1)).toMatchObject({ done: 10, share: 1 });
    expect(await jobs()).toEqual([]);
  });

  it("has its worker warn of a route that only answered 404", async () => {
    const url = await serveJson(({ path }) =>
      path === "/" ? { body: { reply: "Hi" } } : undefined,
    );
    const target = join(scratch(), "target.json");
    const file = { kind: "target", url, body: { text: "{{message}}" }, memory: { url: "/typo" } };
    writeFileSync(target, JSON.stringify(file));
    const { hire, queued } = await fleet();
    const warnings = [];
    const worker = await hire({ target, onWarning: (message) => warnings.push(message) });
    await runScenario(scenario, queued({ target }));
    await worker.close();
    expect(warnings).toEqual([expect.stringMatching(/memory route.*404.*\/typo/)]);
  });

  it("keeps one budget across workers and resumes, and pays for nothing twice", async () => {
    const target = recorder();
    const { queued, jobs } = await fleet({ target }, { target });
    const first = await runScenario(
      scenario,
      queued({ target, trials: 8, budget: { maxCalls: 9 } }),
    );
    expect(first.stopped).toEqual({ reason: "budget", detail: "The budget of 9 calls is spent." });
    expect(target.heard).toHaveLength(9);
    expect(await jobs()).toEqual([]);

    await resumeRun(undefined, queued({ target, budget: { maxCalls: 15 } }));
    expect(target.heard).toHaveLength(15);

    const byTokens = await resumeRun(undefined, queued({ target, budget: { maxTokens: 2000 } }));
    expect(byTokens.stopped.detail).toContain("2000 tokens");
    // Each of the four conversations under way may have had a call admitted.
    expect(target.heard.length).toBeOneOf([20, 21, 22, 23]);

    const alone = recorder();
    const expected = await runScenario(scenario, { target: alone, trials: 8 });
    expect(outcomeOf(await resumeRun(undefined, queued({ target })))).toEqual(outcomeOf(expected));
    expect(target.heard).toHaveLength(alone.heard.length);
  });

  it("stops its workers when it is interrupted, and can be finished without them", async () => {
    const interrupt = new AbortController();
    let stopped = async () => true;
    const target = recorder(async (count) => {
      if (count < 3) return;
      interrupt.abort();
      await until("the stop is known", stopped);
    });
    const { url, log, queued, jobs } = await fleet({ target });
    stopped = async () => (await sql(url, "TABLE doubleblind.sittings"))[0].stop_reason;
    const { signal } = interrupt;
    const first = await runScenario(scenario, queued({ target, trials: 8, signal }));
    expect(first.stopped).toEqual({ reason: "interrupted" });
    expect(await jobs()).toEqual([]);
    expect(await countsOf(log, first, "conversation.ended")).toContain(0);

    const result = await resumeRun(undefined, { log, target });
    expect(await countsOf(log, result, "conversation.ended")).toEqual(Array(8).fill(1));
    const keys = target.heard.map(({ idempotencyKey }) => idempotencyKey);
    expect(new Set(keys).size).toBe(keys.length);
  });

  it("stops at a fatal fault, and goes on once it is mended", async () => {
    let broken = true;
    const target = recorder(() => {
      if (broken) throw new CallError("The key was refused.", { kind: "fatal" });
    });
    const { queued } = await fleet({ target });
    const first = await runScenario(scenario, queued({ target, trials: 8 }));
    expect(first.stopped).toEqual({ reason: "fault", detail: "The key was refused." });
    expect(target.heard.length).toBeLessThanOrEqual(2);

    broken = false;
    const result = await resumeRun(undefined, queued({ target }));
    expect(result.stopped).toBeUndefined();
    expect(result.summary.verdicts.error).toBe(0);
  });

  it("queues again a job that somebody deleted", async () => {
    const target = recorder();
    const { url, hire, queued } = await fleet();
    const running = runScenario(scenario, queued({ target, trials: 2 }));
    const deleted = () =>
      sql(url, "DELETE FROM doubleblind_queue.job RETURNING id").catch(() => []);
    await until("its jobs are deleted", async () => (await deleted()).length > 0);
    await hire({ target });
    expect((await running).summary.verdicts.error).toBe(0);
  });

  it("is refused if its log is not where the workers look", async () => {
    const driver = queueDriver(await server.newDatabase());
    await expect(runScenario(scenario, { target: "companion", driver })).rejects.toThrow(
      "Use that database as the log",
    );
  });
});

describe("a worker", () => {
  it("calls the run's model with its own key, at the pace that the run set for all", async () => {
    const keys = [];
    const model = createServer(async ({ headers }, response) => {
      keys.push(headers.authorization);
      await until("both workers have called", () => new Set(keys).size === 2);
      const message = { role: "assistant", content: `Chat a little. ${headers.authorization}` };
      response.setHeader("content-type", "application/json");
      response.end(JSON.stringify({ choices: [{ message, finish_reason: "stop" }] }));
    }).listen(0, "127.0.0.1");
    await once(model, "listening");
    onTestFinished(() => void model.close());

    const secrets = ["secret-of-one", "secret-of-two"];
    const { url, queued } = await fleet(
      ...secrets.map((key) => ({ env: { OPENAI_API_KEY: key } })),
    );
    const director = { name: "m", baseUrl: `http://127.0.0.1:${model.address().port}/v1` };
    const options = { target: "companion", trials: 4, models: { director }, env: {} };
    const start = performance.now();
    await runScenario(scenario, queued(options, { rateLimit: 240 }));

    expect(keys).toHaveLength(8);
    expect(performance.now() - start).toBeGreaterThan(7 * 250);
    expect(new Set(keys)).toEqual(new Set(secrets.map((key) => `Bearer ${key}`)));
    const logged = JSON.stringify(await sql(url, "SELECT data FROM doubleblind.events"));
    expect(logged).toContain("Bearer [redacted]");
    expect(logged).not.toContain("secret-of");
  });

  it("leaves an error as it is when its job is delivered twice", async () => {
    let held = true;
    const target = recorder(async (count) => {
      if (count === 1) throw new Error("No.");
      await until("it may answer", () => !held);
    });
    const { url, log, queued, jobs } = await fleet({ target });
    const running = runScenario(scenario, queued({ target, trials: 2 }));
    const oneLeft = async () => target.heard.length >= 2 && (await jobs()).length === 1;
    await until("one has failed", oneLeft);

    const [{ stream }] = await sql(
      url,
      "SELECT stream FROM doubleblind.events WHERE type = 'conversation.ended'",
    );
    const id = stream.split("/")[1];
    const database = await Database.open(url);
    const queue = await openQueue(database);
    await queue.add("conversation", { id }, { jobId: id });
    await Promise.all([queue.close(), database.close()]);
    await until("its second job is done", oneLeft);
    held = false;

    const result = await running;
    expect(result.summary.verdicts.error).toBe(1);
    expect(await countsOf(log, result, "conversation.ended")).toEqual([1, 1]);
  });

  it.each([
    [undefined, "has none"],
    ["companion", 'has "companion"'],
  ])("with the target %s stops a run that tests another", async (own, complaint) => {
    const { queued } = await fleet({ target: own });
    const { stopped } = await runScenario(scenario, queued({ target: recorder() }));
    expect(stopped).toEqual({ reason: "fault", detail: expect.stringContaining(complaint) });
  });

  it("hands its conversations on when it is closed, with no wait for its lease", async () => {
    let held = true;
    const target = recorder(() => until("it may answer", () => !held));
    const { log, hire, queued } = await fleet();
    const leaving = await hire({ target, leaseMs: 3_600_000 });
    const running = runScenario(scenario, queued({ target, trials: 2 }));
    await until("both have begun", () => target.heard.length === 2);
    const closed = leaving.close();
    held = false;
    await closed;
    expect(target.heard).toHaveLength(2);

    await hire({ target });
    const result = await running;
    expect(await countsOf(log, result, "conversation.resumed")).toEqual([1, 1]);
    expect(await countsOf(log, result, "conversation.ended")).toEqual([1, 1]);
  });
});

// A slow machine only lengthens these spans, so their lower bounds always hold.
describe("a rate limit", () => {
  it("spaces the messages of all workers together", async () => {
    const target = recorder();
    const { queued } = await fleet({ target }, { target });
    const start = performance.now();
    await runScenario(scenario, queued({ target, trials: 4 }, { targetRateLimit: 600 }));
    expect(performance.now() - start).toBeGreaterThan((target.heard.length - 1) * 100);
  });

  it("passes one worker's pause to another, who can give up waiting", async () => {
    const database = await Database.open(await server.newDatabase());
    onTestFinished(() => database.close());
    const [one, other] = [undefined, 6000].map((rate) => sharedLimiter(database, "model", rate));
    await one.acquire();
    one.pause(3_600_000);
    for (const limiter of [one, other]) {
      await expect(limiter.acquire(AbortSignal.timeout(300))).rejects.toThrow("timeout");
    }
    await sharedLimiter(database, "another model", 1).acquire();
  });
});
