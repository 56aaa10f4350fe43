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

const read = (...messages) => readTranscripts(JSON.stringify({ messages }), "f")[0];
const calling = (...calls) => assistant(null, { tool_calls: calls });
const tool = (id, content) => ({ role: "tool", tool_call_id: id, content });
const resultsOf = ({ turns }) =>
  turns.map(({ toolCalls }) => toolCalls.map(({ result }) => result));

test.each([
  [
    { type: "tool_use", id: "a", name: "f", input: { k: 1 } },
    user([{ type: "tool_result", tool_use_id: "a", content: [{ type: "text", text: "42" }] }]),
  ],
  [
    { type: "tool-call", toolCallId: "a", toolName: "f", args: { k: 1 } },
    { role: "tool", content: [{ type: "tool-result", toolCallId: "a", result: 42 }] },
  ],
])("reads a call in the part %j", (part, result) => {
  expect(read(user("Hi"), assistant([part]), result, assistant("Hello")).turns).toEqual([
    { message: "Hi", reply: "Hello", toolCalls: [{ name: "f", arguments: { k: 1 }, result: 42 }] },
  ]);
});

test("pairs results with calls from consecutive messages, and from before the user spoke", () => {
  const transcript = read(
    calling(call("o")),
    tool("o", "O"),
    assistant("Welcome."),
    user("Hi"),
    calling(call("a")),
    calling(call("b")),
    tool("a", "A"),
    tool("b", "B"),
  );
  expect(transcript.opening).toBe("Welcome.");
  expect(resultsOf(transcript)).toEqual([["O", "A", "B"]]);
});

test("takes null ids and data as results, and gives none to an earlier turn's call", () => {
  const transcript = read(
    user("Hi"),
    calling(call(null)),
    user("Again"),
    calling(call(null), call(null)),
    tool(null, { t: 1 }),
    tool(null, [{ text: "a row" }]),
  );
  expect(resultsOf(transcript)).toEqual([[undefined], [{ t: 1 }, [{ text: "a row" }]]]);
});

test.each([
  [
    [
      { type: "reasoning", text: "Hm" },
      { type: "text", text: "Hello" },
    ],
  ],
  [
    [
      { type: "thinking", thinking: "Hm" },
      { type: "text", text: "Hello" },
    ],
  ],
  ["<think>Hm</think>Hello"],
])("leaves the reasoning out of %j", (content) => {
  expect(read(user("Hi"), assistant(content)).turns[0].reply).toBe("Hello");
});
