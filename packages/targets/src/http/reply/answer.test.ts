import { expect, test } from "vitest";
import { completion, loopback, open } from "../../../test/open.test-kit.js";

async function answerTo(answer, reply) {
  const { url } = await loopback(answer);
  return (await open({ url, body: { text: "{{message}}" }, reply })).say("hi");
}

test("a part that is marked as a thought is no part of the reply", async () => {
  const parts = [{ text: "Hm", thought: true }, { text: "Hi" }];
  const { reply, thinking } = await answerTo(() => ({ parts }), "parts[*].text");
  expect([reply, thinking]).toEqual(["Hi", "Hm"]);
});

test.each([
  [completion(null, { finish_reason: "length" }), "choices[0].message.content"],
  [{ candidates: [{ finishReason: "SAFETY" }] }, "candidates[0].content.parts[*].text"],
  [{ response: "<think>Hm", done_reason: "length" }, "response"],
])("%j is no blank reply", async (json, path) => {
  await expect(answerTo(() => json, path)).rejects.toThrow(/cut off/);
});

test("nor is a promise to answer later", async () => {
  await expect(answerTo((_, out) => out.writeHead(202).end())).rejects.toThrow(/202/);
});
