import { expect, test } from "vitest";
import { loopback, open } from "../../../test/open.test-kit.js";

const event = (data, name) =>
  `${name ? `event: ${name}\n` : ""}data: ${typeof data === "string" ? data : JSON.stringify(data)}\n\n`;
const typed = (type, text) => event({ type, text });
const named = (name, text) => event({ text }, name);
const plain = (text) => event({ text });

async function answerTo(events, file) {
  const { url } = await loopback((_, out) =>
    out.setHeader("content-type", "text/event-stream").end(events.join("")),
  );
  return (await open({ url, body: { text: "{{message}}" }, ...file })).say("hi");
}

const untilDone = { until: { type: "done" } };

test.each([
  [
    "a closing repeat",
    [typed("delta", "Hi "), typed("delta", "you"), typed("done", "Hi you")],
    untilDone,
  ],
  ["a tidied repeat", [typed("delta", " Hi  *you*"), typed("done", "Hi you")], untilDone],
  ["a closing last piece", [typed("delta", "Hi "), typed("done", "you")], untilDone],
  ["only a closing event", [typed("done", "Hi you")], untilDone],
  ["a repeat without `until`", [named("token", "Hi you"), named("final", "Hi you")], {}],
  ["an unmarked repeat", [plain("Hi "), plain("you"), plain("Hi you")], {}],
  [
    "named beside plain",
    [named("note", "Wait"), plain("Hi you"), named("done", "Hi you")],
    { until: "done" },
  ],
  ["a status", [named("status", "Wait"), named("token", "Hi you")], {}],
  ["reasoning", [typed("reasoning-delta", "Hm"), typed("text-delta", "Hi you")], {}],
  [
    "a cumulative status",
    [plain("Hi"), plain("Hi you"), named("status", "Saved")],
    { cumulative: true },
  ],
  ["any kind that `when` picks", [named("thought", "Hi you"), plain("x")], { when: "thought" }],
])("reads the reply once from a stream with %s", async (_, events, stream) => {
  expect((await answerTo(events, { reply: "text", stream })).reply).toBe("Hi you");
});

test.each([
  [['"Nice"', '" to\\nsee"', "[DONE]"], "Nice to\nsee"],
  [['"a"', '"[DONE]"'], "a"],
  [["Say ", '"hi"'], 'Say "hi"'],
  [["ha", "ha"], "haha"],
  [["12345678901234567890"], "12345678901234567890"],
])("reads the bare data %j", async (data, reply) => {
  expect((await answerTo(data.map((text) => event(text)))).reply).toBe(reply);
});

test("asks which kind of event is the reply, when it cannot tell", async () => {
  await expect(
    answerTo([named("draft", "One"), named("answer", "Two")], { reply: "text" }),
  ).rejects.toThrow(/draft, answer.*stream\.when/);
});

test.each([
  [{ type: "error", errorText: "upstream died" }, /"upstream died"/],
  [{ type: "RUN_ERROR", message: "boom" }, /"boom"/],
  [{ type: "response.failed" }, /response\.failed/],
  [{ choices: [{ finish_reason: "error" }] }, /finish_reason/],
])("a stream with %j has failed", async (failure, message) => {
  await expect(
    answerTo([plain("Half"), event(failure), event("[DONE]")], { reply: "text" }),
  ).rejects.toThrow(message);
});

const toolCalls = { list: "calls", name: "function.name", arguments: "function.arguments" };
const part = (at, name, text, result) =>
  event({ text: "", calls: [{ ...at, function: { name, arguments: text }, result }] });

test.each([
  [
    "interleaved pieces",
    [
      part({ index: 0, id: "a" }, "f", ""),
      part({ index: 1, id: "b" }, "f", '{"k"'),
      part({ index: 0 }, undefined, '{"k":1}'),
      part({ index: 1 }, undefined, ":2}"),
    ],
  ],
  [
    "one index and a repeated name",
    [
      part({ index: 0 }, "f", '{"k"'),
      part({ index: 0 }, "f", ":1}"),
      part({ index: 0 }, "f", '{"k":2}'),
    ],
  ],
  [
    "a call that is told twice",
    [
      part({ id: "a" }, "f", { k: 1 }),
      part({ id: "a" }, "f", { k: 1 }),
      part({ id: "b" }, "f", { k: 2 }),
    ],
  ],
])("puts tool calls together from %s", async (_, events) => {
  expect((await answerTo(events, { reply: "text", toolCalls })).toolCalls).toEqual([
    { name: "f", arguments: { k: 1 } },
    { name: "f", arguments: { k: 2 } },
  ]);
});

test("names a wrong path to a tool's name", async () => {
  const file = { reply: "text", toolCalls: { ...toolCalls, name: "fn" } };
  await expect(answerTo([part({}, "f", "{}")], file)).rejects.toThrow(/"fn".*function\.name/);
});

test.each([
  [
    "events of its own",
    [typed("reasoning", "H"), typed("reasoning", "m"), typed("text", "Hi")],
    {},
  ],
  ["a named field", [event({ why: "H" }), event({ why: "m" }), plain("Hi")], { thinking: "why" }],
])("keeps a stream's thinking from %s", async (_, events, file) => {
  const { reply, thinking } = await answerTo(events, { reply: "text", ...file });
  expect([reply, thinking]).toEqual(["Hi", "Hm"]);
});

test("a stream that a limit ends before any text is no reply", async () => {
  const events = [typed("thinking", "Hm"), event({ delta: { stop_reason: "max_tokens" } })];
  await expect(answerTo(events, { reply: "text" })).rejects.toThrow(/cut off.*max_tokens/);
});
