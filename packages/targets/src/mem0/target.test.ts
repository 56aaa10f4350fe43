import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { open } from "../../test/open.test-kit.js";
import { openAiServer } from "../../test/servers.test-kit.js";

test("mem0 extracts, lists, searches, feeds the reply, forgets, and leaves no files", async () => {
  const { url, requests } = await openAiServer();
  const { target, say } = await open({ adapter: "mem0", url, model: "m", embeddingModel: "e" });
  await say("My dog is Biscuit.");
  expect(await target.memory({ userId: "u1" })).toEqual({
    facts: [{ value: "Has a dog called Biscuit" }],
  });
  expect(await target.memory({ userId: "u2" })).toEqual({ facts: [] });
  expect(await target.search({ userId: "u1", query: "dog", limit: 5 })).toMatchObject([
    { text: "Has a dog called Biscuit" },
  ]);

  await say("What is my dog called?", { sessionId: "s2" });
  expect(requests.findLast(({ body }) => body.max_tokens).body.messages[0].content).toContain(
    "Biscuit",
  );
  await target.closeUser({ userId: "u1" });
  expect(await target.memory({ userId: "u1" })).toEqual({ facts: [] });

  expect(process.env.MEM0_TELEMETRY).toBe("false");
  expect(existsSync(`${process.env.MEM0_DIR}/vectors.db`)).toBe(true);
  await target.dispose();
  expect(existsSync(process.env.MEM0_DIR)).toBe(false);
});

test("mem0 ingests a past chat, and the assistant is told when each memory was said", async () => {
  const { url, requests } = await openAiServer();
  const file = { adapter: "mem0", url, model: "m", embeddingModel: "e", infer: false };
  const { target, say } = await open(file);
  const messages = [
    { role: "user", content: "My dog is Biscuit." },
    { role: "assistant", content: "A fine name." },
  ];
  await target.ingest({ userId: "u1", sessionId: "p", sentAt: "2023-05-08T13:00:00Z", messages });
  expect((await target.memory({ userId: "u1" })).facts).toHaveLength(2);

  await say("What is my dog called?", { sentAt: "2023-06-01T09:00:00Z" });
  const { content } = requests.findLast(({ body }) => body.max_tokens).body.messages[0];
  expect(content).toContain("It is now 2023-06-01T09:00:00Z.");
  expect(content).toContain("(told 2023-05-08T13:00:00Z) My dog is Biscuit.");
  expect(await target.capabilities({})).toMatchObject({ clock: true });
});
