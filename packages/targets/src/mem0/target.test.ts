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
