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
