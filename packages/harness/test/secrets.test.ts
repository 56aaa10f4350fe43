// biome-ignore-all lint/suspicious/noTemplateCurlyInString: target files name variables this way.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readConversation } from "@doubleblind/core";
import { expect, test } from "vitest";
import { scratch, serveJson } from "../../tooling/src/loopback.test-kit.js";
import { runScenario } from "../src/index.js";
import { freshLog, ines } from "./fixtures.test-kit.js";

test("a plain word from the environment stays in a reply, and a secret goes with one warning", async () => {
  const url = await serveJson(({ body }) => ({ body: { reply: `${body.bot}, ${body.word}` } }));
  const target = join(scratch(), "target.json");
  const body = { text: "{{message}}", bot: "${BOT}", word: "${APP_KEY}" };
  writeFileSync(target, JSON.stringify({ kind: "target", url, body }));
  const [log, warnings] = [await freshLog(), []];
  const { conversations } = await runScenario(ines, {
    target,
    log,
    env: { BOT: "assistant", APP_KEY: "swordfish" },
    onWarning: (message) => warnings.push(message),
  });
  const { turns } = await readConversation(log, conversations[0].id);
  expect(turns[0].reply).toBe("assistant, [redacted]");
  expect(warnings).toEqual([expect.stringContaining("the value of APP_KEY")]);
  expect(warnings[0]).not.toContain("swordfish");
});

test.each(["a URL", "a target file"])("a key in the path of %s is not logged", async (how) => {
  const key = "9f86d081884c7d659a2feaa0c55ad015";
  const base = await serveJson(({ path }) => ({ status: 400, body: { error: `No ${path}` } }));
  const url = `${base}/${key}`;
  const file = join(scratch(), "target.json");
  writeFileSync(file, JSON.stringify({ kind: "target", url, body: { text: "{{message}}" } }));
  const result = await runScenario(ines, { target: how === "a URL" ? url : file });
  expect(result.target).toBe(`${base}/[redacted]`);
  expect(result.conversations[0].reason).toContain("No /[redacted]");
  expect(JSON.stringify(result)).not.toContain(key);
});
