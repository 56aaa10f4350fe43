import { once } from "node:events";
import { openTargetFile } from "@doubleblind/targets";
import { expect, onTestFinished, test } from "vitest";
import { createChatServer } from "../../targets/examples/sliding-window.js";
import { ines } from "../test/fixtures.test-kit.js";
import { model, runLive } from "./live.test-kit.js";

test("an AI SDK app with a sliding window, on the model, sits a memory test", async () => {
  const server = createChatServer(model).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}/api/chat`;
  const file = { kind: "target", adapter: "ai-sdk", url, body: { userId: "{{userId}}" } };
  const { target } = await openTargetFile(file, { directory: ".", env: {} });

  const { conversations } = await runLive("live-ai-sdk", ines, { target });
  expect(conversations[0].score.total).toBe(6);
});
