import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { describe, expect, it, onTestFinished } from "vitest";
import { serveModel } from "../../../../tooling/src/loopback.test-kit.js";
import { inFolder, refusal } from "../folder.test-kit.js";
import { loadTargetFile } from "./target-file.js";

const variable = (name) => `\${${name}}`;
const REQUEST = { userId: "u", sessionId: "s", message: "Hello", idempotencyKey: "k", history: [] };

describe("loadTargetFile", () => {
  it("sends values as they were written", async () => {
    const server = createServer(async (request, response) => {
      const heard = { version: request.headers["x-version"], body: await json(request) };
      response.setHeader("content-type", "application/json");
      response.end(JSON.stringify({ answer: JSON.stringify(heard) }));
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    onTestFinished(() => server.close());
    const text = `kind: target
url: http://127.0.0.1:${server.address().port}/chat
headers:
  X-Version: 1.10
  Authorization: Bearer ${variable("KEY")}
body: { text: "{{message}}", temperature: 0.70, tenant: 007, country: no }
reply: answer
`;
    inFolder({ "t.yaml": Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le") });

    const { target, secrets } = await loadTargetFile("t.yaml", { env: { KEY: "made-up-key" } });
    expect(secrets).toContain("made-up-key");
    expect(JSON.parse((await target.send(REQUEST)).reply)).toEqual({
      version: "1.10",
      body: { text: "Hello", temperature: 0.7, tenant: "007", country: "no" },
    });
  });

  it("finds and reads a system prompt as Windows writes it", async () => {
    const { baseUrl, requests } = await serveModel(() => "Hi");
    inFolder({
      "t.yaml": `kind: target\nadapter: openai\nmodel: m\nurl: ${baseUrl}\nsystemFile: prompts\\system.txt`,
      "prompts/system.txt": Buffer.from("You run a café.\r\nBe kind.", "latin1"),
    });
    await (await loadTargetFile("t.yaml", { env: {} })).target.send(REQUEST);
    expect(requests[0].messages[0].content).toBe("You run a café.\nBe kind.");
  });

  it("finds a module from the file's folder", async () => {
    inFolder({
      "app/t.yaml": "kind: target\nadapter: module\npath: bot.mjs",
      "app/bot.mjs": "export default ({ message }) => message.toUpperCase();",
    });
    const { target } = await loadTargetFile("app/t.yaml");
    expect(await target.send(REQUEST)).toMatchObject({ reply: "HELLO" });
  });

  it.each([
    [`headers:\n  X-Key: ${variable("KEY")}`, "t.yaml:5:3: ", "KEY is not set"],
    [`headers: { X-Key: ${variable("KEY")} }`, "t.yaml:4:", "a variable must be in quotes"],
    ["rply: answer", "t.yaml:4:1: ", 'Did you mean "reply"?'],
  ])("points at the fault in %j", async (line, place, cause) => {
    const head = 'kind: target\nurl: http://localhost/chat\nbody: { text: "{{message}}" }\n';
    inFolder({ "t.yaml": head + line });
    const message = await refusal(loadTargetFile("t.yaml", { env: {} }));
    expect(message).toContain(place);
    expect(message).toContain(cause);
  });
});
