import { CallError, InputError } from "@doubleblind/core";
import { expect, onTestFinished, test, vi } from "vitest";
import { failureOf, loopback, status, topic } from "../../test/open.test-kit.js";
import { protocolTarget, serveTarget } from "../index.js";

const user = { userId: "a&b=c" };
const chat = { ...user, sessionId: "s", message: "hi" };

async function serve(target, options) {
  const { url, close } = await serveTarget(target, options);
  onTestFinished(close);
  return { url, client: protocolTarget(url) };
}

test("only /chat is required, and nothing is then idempotent", async () => {
  const { url, requests } = await loopback(({ path }, out) =>
    path === "/app/chat" ? { reply: "ok" } : status(out, 404),
  );
  const client = protocolTarget(`${url}/app/`);
  await client.send({ ...chat, idempotencyKey: "k", history: [] });
  expect(requests[0].body).toEqual(chat);
  expect(requests[0].headers["idempotency-key"]).toBe("k");
  expect((await client.capabilities({})).idempotent).toBe(false);
  for (const method of ["memory", "search", "settle", "startAssessment", "closeUser"]) {
    expect(await client[method](chat)).toBeUndefined();
  }
  await expect(protocolTarget(url).send(chat)).rejects.toThrow(/404.*target file/);
});

test.each([
  [401, "fatal", true],
  [403, "fatal", true],
  [429, "transient", true],
  [503, "transient", false],
  [400, "permanent", false],
])("%i is %s, after one try", async (code, kind, undelivered) => {
  const { url, requests } = await loopback((_, out) => status(out, code));
  expect(await failureOf(protocolTarget(url).send(chat))).toMatchObject({ kind, undelivered });
  expect(requests).toHaveLength(1);
});

test("a served target keeps all that it offers", async () => {
  const target = {
    send: async ({ idempotencyKey, assessment }) => ({
      reply: `${idempotencyKey} ${assessment.opening}`,
    }),
    capabilities: async () => ({ idempotent: true, volatile: true }),
    memory: async ({ userId }) => ({ facts: [{ value: userId }] }),
    search: async ({ query }) => [{ text: query }],
    snapshot: async () => "token",
    restore: async ({ snapshot }) => snapshot === "token",
    closeUser: vi.fn(),
  };
  const { url, client } = await serve(target, { routes: { "/topics": () => ["Velm"] } });
  expect(await client.capabilities({})).toEqual({
    idempotent: true,
    memory: true,
    search: true,
    settle: false,
    snapshot: true,
  });
  await client.startAssessment({ ...chat, topic, maxTurns: 2 });
  expect(await client.send({ ...chat, idempotencyKey: "k" })).toEqual({ reply: "k Explain velm." });
  expect(await client.memory(user)).toEqual({ facts: [{ value: user.userId }] });
  expect(await client.search({ ...user, query: "q", limit: 1 })).toEqual([{ text: "q" }]);
  expect(await client.restore({ userId: "new", snapshot: await client.snapshot(user) })).toBe(true);
  await client.closeUser(user);
  expect(target.closeUser).toHaveBeenCalledWith(expect.objectContaining(user));
  expect(await (await fetch(`${url}/topics`)).json()).toEqual(["Velm"]);
});

test("the server refuses bad requests, and passes on the kind of a failure", async () => {
  const errors = {
    input: new InputError("No."),
    fatal: new CallError("No credit.", { kind: "fatal" }),
  };
  const { url, client } = await serve({ send: ({ message }) => Promise.reject(errors[message]) });
  const post = async (body, headers) =>
    (await fetch(`${url}/chat`, { method: "POST", body, headers })).status;
  expect([await post("{"), await post("{}"), await post("x".repeat(5e6))]).toEqual([400, 400, 413]);
  expect(await post(JSON.stringify(chat), { origin: "null" })).toBe(403);
  expect(await failureOf(client.send({ ...chat, message: "input" }))).toMatchObject({
    status: 400,
  });
  expect(await failureOf(client.send({ ...chat, message: "fatal" }))).toMatchObject({
    kind: "fatal",
  });
});

test("an empty host is refused, since it would mean every interface", async () => {
  const target = { send: async () => ({ reply: "" }) };
  await expect(serveTarget(target, { host: "" })).rejects.toThrow(/host is empty/);
});
