import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { loopback, open } from "../test/open.test-kit.js";

const hasClient = () =>
  Object.keys(createRequire(import.meta.url).cache).some((path) => /[\\/]undici[\\/]/.test(path));

test("the HTTP client loads when a target is opened, not at import nor in the first message", async () => {
  const { url, requests } = await loopback(() => ({ reply: "Hello" }));
  expect(hasClient()).toBe(false);
  const { say } = await open({ url, body: { text: "{{message}}" } });
  expect(hasClient()).toBe(true);
  await say("hi");
  expect(requests.map(({ method }) => method)).toEqual(["POST"]);
});

test("an A2A agent's card is read before the first message", async () => {
  const { url, requests } = await loopback(() => ({}));
  const { target } = await open({ adapter: "a2a", url });
  await target.startSession({ userId: "u1", sessionId: "s1" });
  expect(requests.map(({ path }) => path)).toEqual(["/.well-known/agent-card.json"]);
});
