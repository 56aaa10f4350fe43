import { expect, test } from "vitest";
import { loopback, open } from "../../test/open.test-kit.js";

async function answerTo(...chunks) {
  const events = [...chunks.flat().map((chunk) => JSON.stringify(chunk)), "[DONE]"];
  const { url } = await loopback((_, out) =>
    out
      .setHeader("content-type", "text/event-stream")
      .end(events.map((data) => `data: ${data}\n\n`).join("")),
  );
  return (await open({ adapter: "ai-sdk", url })).say("hi");
}

const start = (id, type = "text") => ({ type: `${type}-start`, id });
const more = (id, delta, type = "text") => ({ type: `${type}-delta`, id, delta });
const part = (text, type) => [start("0", type), more("0", text, type)];
const step = { type: "start-step" };
const finish = (finishReason) => ({ type: "finish", finishReason });

test("a step that is reset leaves no text, thinking or call", async () => {
  const call = { type: "tool-input-available", toolCallId: "c", toolName: "f", input: {} };
  const dropped = [...part("Hm", "reasoning"), ...part("Wrong"), call, { type: "reset-step" }];
  expect(await answerTo(step, part("Wait."), step, dropped, part("Right."))).toEqual({
    reply: "Wait.\n\nRight.",
  });
});

test("parts that arrive together are kept apart by their type and id", async () => {
  const starts = [start("a"), start("b"), start("a", "reasoning")];
  const deltas = [more("a", "On"), more("b", "Tw"), more("a", "Hm", "reasoning")];
  expect(await answerTo(starts, deltas, more("a", "e"), more("b", "o"))).toEqual({
    reply: "One\n\nTwo",
    thinking: "Hm",
  });
});

test.each(["length", "content-filter"])("%s before any text is no reply", async (reason) => {
  await expect(answerTo(part("Hm", "reasoning"), finish(reason))).rejects.toThrow(/cut off/);
  await expect(answerTo(part("<think>Hm"), finish(reason))).rejects.toThrow(/cut off/);
  expect((await answerTo(part("Half"), finish(reason))).reply).toBe("Half");
});
