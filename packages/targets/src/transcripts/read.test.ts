import { expect, test } from "vitest";
import { readTranscripts } from "./read.js";

const user = (content) => ({ role: "user", content });
const assistant = (content, more) => ({ role: "assistant", content, ...more });
const call = (id) => ({ id, function: { name: "tide", arguments: `{"port":"${id}"}` } });
const good = JSON.stringify({ messages: [user("a"), assistant("b")] });

test("folds OpenAI messages into turns, and pairs results by id", () => {
  const messages = [
    { role: "system", content: "Help." },
    assistant("Welcome."),
    user("Tides?"),
    user([{ type: "text", text: "Two ports." }, { type: "image_url" }]),
    assistant(null, { tool_calls: [call("x"), call("y")] }),
    { role: "tool", tool_call_id: "y", content: "low" },
    { role: "tool", tool_call_id: "x", content: "high" },
    assistant("High and low."),
    user("Bye"),
  ];
  const toolCalls = [
    { name: "tide", arguments: { port: "x" }, result: "high" },
    { name: "tide", arguments: { port: "y" }, result: "low" },
  ];
  expect(readTranscripts(`\uFEFF${JSON.stringify({ messages })}\r\n\r\n${good}\r\n`, "f")).toEqual([
    {
      opening: "Welcome.",
      turns: [{ message: "Tides?\n\nTwo ports.", reply: "High and low.", toolCalls }],
    },
    { turns: [{ message: "a", reply: "b" }] },
  ]);
});

test("reads ShareGPT with tools", () => {
  const pairs = [
    ["human", "Tide?"],
    ["function_call", '{"name":"tide","arguments":{}}'],
    ["observation", '{"m":4}'],
    ["gpt", "Four."],
  ];
  const text = JSON.stringify(
    [{ conversations: pairs.map(([from, value]) => ({ from, value })) }],
    null,
    1,
  );
  expect(readTranscripts(text, "f")[0].turns).toEqual([
    {
      message: "Tide?",
      reply: "Four.",
      toolCalls: [{ name: "tide", arguments: {}, result: { m: 4 } }],
    },
  ]);
});

test.each([
  [`${good}\n\n{"messages":`, /^f:3: this line is not valid JSON/],
  [`${good}\n{"messages":[{"role":"robot"}]}`, /^f:2: .*messages\[0\].role/s],
  [`[${good},{}]`, /^f, conversation 2: .*"messages"/],
  ['{"messages":[{"role":"user","text":"Hi"}]}', /^f:1: .*messages\[0\].content/s],
  [
    '{"messages":[{"role":"user","content":"Hi"},{"role":"assistant","content":null,"tool_calls":[]}]}',
    /^f:1: .*messages\[1\].content/s,
  ],
  ['{"messages":[]}', /^f:1: No user's message/],
  ["\n", /no conversations/],
])("names the fault in %j", (text, message) => {
  expect(() => readTranscripts(text, "f")).toThrow(message);
});
