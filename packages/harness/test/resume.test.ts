import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch, serveJson, serveModel } from "../../tooling/src/loopback.test-kit.js";
import { forkConversation, rescoreRun, resumeRun, runScenario, tryTarget } from "../src/index.js";
import { freshLog, ines, obedientModel } from "./fixtures.test-kit.js";

const service = () =>
  serveJson(({ path }) => (path === "/chat" ? { body: { reply: "Go on." } } : undefined));

function moduleOf(code, name = "app.mjs") {
  const path = join(scratch(), name);
  writeFileSync(path, code);
  return path;
}

async function stopped(options) {
  const log = await freshLog();
  await runScenario(ines, { log, budget: { maxCalls: 0 }, ...options });
  return log;
}

describe("a resumed run", () => {
  const echo = "export default ({ message }) => message;";

  test("does not go on with another system", async () => {
    const log = await stopped({ target: moduleOf(echo) });
    for (const target of ["companion", await service(), moduleOf(echo, "other.mjs")]) {
      await expect(resumeRun(undefined, { log, target })).rejects.toThrow(
        /tested "app.mjs", and cannot/,
      );
    }
    expect((await resumeRun(undefined, { log, target: moduleOf(echo) })).summary.messages).toBe(6);
  });

  test("follows a service that has moved, and says so", async () => {
    const log = await stopped({ target: await service() });
    const warnings = [];
    await resumeRun(undefined, {
      log,
      target: await service(),
      onWarning: (text) => warnings.push(text),
    });
    expect(warnings).toEqual([expect.stringContaining("goes on with")]);
  });

  test("keeps its endpoint when its model is named again", async () => {
    const [own, other] = [await serveModel(() => "Hello."), await serveModel(() => "Hello.")];
    const env = { OPENAI_BASE_URL: other.baseUrl };
    const log = await stopped({
      target: "companion",
      model: { name: "m", baseUrl: own.baseUrl },
      env,
    });
    await resumeRun(undefined, { log, model: "m", env, budget: { maxCalls: 2 } });
    expect([own.requests.length, other.requests.length]).toEqual([2, 0]);
  });
});

test("a limit on cost is refused wherever it could never be reached", async () => {
  const options = {
    target: "companion",
    model: obedientModel(),
    prices: { other: { input: 1, output: 1 } },
  };
  const log = await stopped(options);
  const limited = { ...options, log, budget: { maxCost: 1 } };
  const unpriced = /price for the model "obedient"/;
  await expect(runScenario(ines, limited)).rejects.toThrow(unpriced);
  await expect(resumeRun(undefined, limited)).rejects.toThrow(unpriced);
  await expect(rescoreRun(undefined, { ...limited, judge: options.model })).rejects.toThrow(
    unpriced,
  );
  await expect(forkConversation("1", { ...limited, at: 0 })).rejects.toThrow(unpriced);
  await expect(runScenario(ines, { ...limited, prices: undefined })).rejects.toThrow(
    /needs prices/,
  );
  expect(options.model.requests).toEqual([]);
});

test("a target that fails to tidy up still has its result", async () => {
  const target = moduleOf(
    'export default { send: () => "Hi.", dispose() { throw new Error("no"); } };',
  );
  expect((await runScenario(ines, { target })).summary.messages).toBe(6);
});

test("trying a target gives up on one that never answers", async () => {
  const target = () => new Promise(() => {});
  await expect(tryTarget({ target, timeoutMs: 20 })).rejects.toThrow(
    /did not answer within 0.02 s/,
  );
});

test.each([
  ["p%40ss-w0rd", "p@ss-w0rd"],
  ["100%-secret", "100%-secret"],
])("the password %s in a URL is not repeated", async (written, password) => {
  const url = await serveJson(({ path }) =>
    path === "/chat" ? { body: { reply: `It is ${password}.` } } : undefined,
  );
  const { reply } = await tryTarget({ target: url.replace("//", `//me:${written}@`) });
  expect(reply.reply).toBe("It is [redacted].");
});

test("tool calls that JSON cannot hold end a conversation, and not the run", async () => {
  const target = () => ({ reply: "Hi.", toolCalls: [{ name: "count", result: 1n }] });
  const { conversations } = await runScenario(ines, { target });
  expect(conversations).toMatchObject([
    { verdict: "error", reason: expect.stringContaining("plain JSON") },
  ]);
});
