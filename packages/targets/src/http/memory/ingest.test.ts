import { expect, test } from "vitest";
import { loopback, open } from "../../../test/open.test-kit.js";

const chat = {
  userId: "u1",
  sessionId: "s1",
  sentAt: "2023-05-08T13:00:00Z",
  messages: [{ role: "user", content: "I typed {{userId}}." }],
};
const body = { user: "{{userId}}", chat: "{{sessionId}}", at: "{{sentAt}}", turns: "{{messages}}" };
const http = { body: { text: "{{message}}" } };

test.each([http, { adapter: "openai", model: "m" }])("%j can ingest a past chat", async (file) => {
  const { url, requests } = await loopback(() => ({}));
  const { target } = await open({ ...file, url, ingest: { url: "/add", body } });
  await target.ingest(chat);
  expect(requests).toMatchObject([
    { path: "/add", body: { user: "u1", chat: "s1", at: chat.sentAt, turns: chat.messages } },
  ]);
});

test("an error under status 200 is a failure to ingest", async () => {
  const { url } = await loopback(() => ({ error: "The store is full." }));
  const { target } = await open({ ...http, url, ingest: { url: "/add", body } });
  await expect(target.ingest(chat)).rejects.toThrow("The store is full.");
});

test("a file has no ingest unless it names a route that sends the chat", async () => {
  const { url } = await loopback(() => ({}));
  expect((await open({ ...http, url })).target.ingest).toBeUndefined();
  await expect(open({ ...http, url, ingest: { url: "/add" } })).rejects.toThrow("never sends");
});
