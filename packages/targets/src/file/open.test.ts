// biome-ignore-all lint/suspicious/noTemplateCurlyInString: target files name variables this way.
import { expect, test } from "vitest";
import { z } from "zod";
import { failureOf, loopback, open, status } from "../../test/open.test-kit.js";
import { targetFileSchema } from "./schema.js";

const simple = { url: "http://localhost/chat", body: { text: "{{message}}" } };

test.each([
  [{ repyl: "a" }, ["repyl"], /Did you mean "reply"/],
  [{ adapter: "grpc" }, ["adapter"], /must be http, protocol/],
  [{ body: { text: "{{mesage}}" } }, ["body", "text"], /Did you mean "message"/],
  [{ body: {} }, ["body"], /never sends the message/],
  [{ url: "localhost:3000" }, ["url"], /whole URL/],
  [{ url: "http://{{message}}/" }, ["url"], /path and query/],
  [{ memory: { url: "memory" } }, ["memory", "url"], /start with "\/"/],
  [{ headers: { a: "${ABSENT}" } }, ["headers", "a"], /ABSENT is not set/],
])("%j is refused at its place", async (change, path, message) => {
  const { problems } = await failureOf(open({ ...simple, ...change }));
  expect(problems[0]).toEqual({ path, message: expect.stringMatching(message) });
});

test("fills the environment as data, and keeps every secret out of the name and errors", async () => {
  const { url, requests } = await loopback(({ headers, query, body }, out) =>
    status(out, 401, [headers, [...query], body]),
  );
  const env = { KEY: "a&b {{message}} 123" };
  const { say, name, secrets } = await open(
    {
      url: `${url.replace("//", "//me:open-sesame@")}/chat?k=\${KEY}`,
      headers: { "X-Api-Key": "written-in-file" },
      body: { text: "{{message}}", k: "${KEY}", lang: "${LANGUAGE:-en}", price: "$${x}" },
    },
    { env },
  );
  const { message } = await failureOf(say("${KEY}"));
  expect(requests[0].query.get("k")).toBe(env.KEY);
  expect(requests[0].body).toEqual({ text: "${KEY}", k: env.KEY, lang: "en", price: "${x}" });
  expect(name).toBe(`${url}/chat`);
  expect(secrets).toEqual(
    expect.arrayContaining([env.KEY, "open-sesame", "written-in-file", btoa("me:open-sesame")]),
  );
  for (const secret of secrets) expect(message).not.toContain(secret);
});

test("editors can have the schema", () => {
  expect(JSON.stringify(z.toJSONSchema(targetFileSchema, { io: "input" }))).toContain(
    "embeddingModel",
  );
});

async function secretsWith(name, value, place) {
  const file = JSON.parse(JSON.stringify({ ...simple, ...place }).replace("@@", `\${${name}}`));
  return (await open(file, { env: { [name]: value } })).secrets;
}
const inBody = (fields) => ({ body: { ...simple.body, ...fields } });
const neutral = inBody({ x: "@@" });

test.each([
  ["VARIANT", "baseline", { headers: { "X-Variant": "@@" } }],
  ["VARIANT", "new-prompt-v2", { url: "http://localhost/?key=1&variant=@@" }],
  ["BOT", "assistant", neutral],
  ["CITY", "San Diego", neutral],
  ["LLM", "gpt-4o-mini", neutral],
  ["LLM", "claude-sonnet-4-5-20250929", neutral],
  ["NAME", "meta-llama/Llama-3.1-8B-Instruct", inBody({ model: "@@" })],
])("%s=%s is no secret", async (name, value, place) => {
  expect(await secretsWith(name, value, place)).not.toContain(value);
});

test.each([
  ["APP_KEY", "swordfish", neutral],
  ["dbPw", "swordfish", neutral],
  ["X", "swordfish", { headers: { "X-Access": "@@" } }],
  ["X", "swordfish", { headers: { "X-App": "Bearer @@" } }],
  ["X", "swordfish", { url: "http://localhost/?pwd=@@" }],
  ["X", "swordfish", { url: "http://me:@@@localhost/" }],
  ["X", "swordfish", { login: { url: "/in", body: { word: "@@" } } }],
  ["X", "swordfish", inBody({ credentials: { word: "@@" } })],
  ["X", "swordfish", inBody({ fields: [{ name: "pin", value: "@@" }] })],
  [
    "X",
    "swordfish",
    {
      adapter: "subprocess",
      url: undefined,
      body: undefined,
      command: ["app", "--password", "@@"],
    },
  ],
  ["X", "hunter2hunter2", neutral],
  ["X", "xkcdqzvbwplm", neutral],
  ["X", "sk-local", neutral],
  ["X", "admin:swordfish", neutral],
  ["X", "correct-horse-battery-staple", neutral],
  ["X", "12345678", neutral],
  ["MODEL", "3f2a9c1e-77b0-4d1c-9e55-0a1b2c3d4e5f", neutral],
])("%s=%s is a secret in %j", async (name, value, place) => {
  expect(await secretsWith(name, value, place)).toContain(value);
});
