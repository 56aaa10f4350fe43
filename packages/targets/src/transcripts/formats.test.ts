import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readTranscripts, TranscriptReader } from "./read.js";

const read = (json, options) => readTranscripts(JSON.stringify(json), "f", options);
const user = (content) => ({ role: "user", content });
const assistant = (content, more) => ({ role: "assistant", content, ...more });
const text = (text) => ({ type: "text", text });
const input = { day: "today" };
const name = "timetable";

/** A ChatGPT export's tree, with a first answer that was then regenerated. */
function exported(...messages) {
  const nodes = messages.map(([role, content, more], index) => [
    `n${index}`,
    { parent: index ? `n${index - 1}` : "root", message: { author: { role }, content, ...more } },
  ]);
  const dropped = { author: { role: "assistant" }, content: { parts: ["Never."] } };
  return {
    title: "Ferry",
    current_node: nodes.at(-1)[0],
    mapping: {
      root: { parent: null, message: null },
      ...Object.fromEntries(nodes.reverse()),
      dropped: { parent: "n1", message: dropped },
    },
  };
}

const inspected = [
  user("Ferry?"),
  assistant("", { tool_calls: [{ id: "1", function: name, arguments: input, type: "function" }] }),
  { role: "tool", tool_call_id: "1", function: name, content: "hourly", error: null },
  assistant([{ type: "reasoning", reasoning: "Hm" }, text("Hourly.")]),
];
const items = [
  { type: "message", role: "user", content: [{ type: "input_text", text: "Ferry?" }] },
  { type: "reasoning", summary: [{ type: "summary_text", text: "Hm" }] },
  { type: "function_call", id: "fc", call_id: "1", name, arguments: JSON.stringify(input) },
  { type: "function_call_output", call_id: "1", output: "hourly" },
  { type: "message", role: "assistant", content: [{ type: "output_text", text: "Hourly." }] },
];
const otel = [
  { role: "user", parts: [{ type: "text", content: "Ferry?" }] },
  { role: "assistant", parts: [{ type: "tool_call", id: "1", name, arguments: input }] },
  { role: "tool", parts: [{ type: "tool_call_response", id: "1", response: "hourly" }] },
  {
    role: "assistant",
    parts: [
      { type: "reasoning", content: "Hm" },
      { type: "text", content: "Hourly." },
    ],
  },
];
const uiMessages = (call, more) => [
  { id: "a", role: "user", parts: [text("Ferry?")] },
  { id: "b", role: "assistant", parts: [{ type: "step-start" }, call, text("Hourly.")], ...more },
];
const uiCall = { toolCallId: "1", state: "output-available", input, output: "hourly" };

const FORMATS = {
  "flat calls": { messages: inspected },
  "an Inspect log": {
    version: 2,
    eval: { task: "t" },
    samples: [{ id: 1, messages: inspected }],
    reductions: [{ samples: [{ value: 1 }] }],
  },
  "custom calls": {
    messages: inspected.with(
      1,
      assistant(null, {
        tool_calls: [{ id: "1", type: "custom", custom: { name, input: JSON.stringify(input) } }],
      }),
    ),
  },
  "Responses items": items,
  "a Responses request and its output": { input: "Ferry?", output: items.slice(1) },
  "OpenTelemetry messages": otel,
  "an OpenTelemetry span": {
    attributes: {
      "gen_ai.input.messages": JSON.stringify(otel.slice(0, 3)),
      "gen_ai.output.messages": JSON.stringify(otel.slice(3)),
    },
  },
  UIMessages: uiMessages({ type: `tool-${name}`, ...uiCall }),
  "UIMessages with a dynamic tool": uiMessages({ type: "dynamic-tool", toolName: name, ...uiCall }),
  "UIMessages of version 4": uiMessages(
    {
      type: "tool-invocation",
      toolInvocation: { toolCallId: "1", toolName: name, args: input, result: "hourly" },
    },
    { content: "Hourly." },
  ),
  "a ChatGPT export": [
    exported(
      ["user", { content_type: "user_editable_context", user_profile: "A sailor" }],
      [
        "user",
        {
          content_type: "multimodal_text",
          parts: [{ content_type: "image_asset_pointer" }, "Ferry?"],
        },
      ],
      ["assistant", { content_type: "thoughts", thoughts: [{ content: "Hm" }] }],
      ["assistant", { content_type: "code", text: JSON.stringify(input) }, { recipient: name }],
      ["tool", { content_type: "execution_output", text: "hourly" }],
      ["assistant", { content_type: "text", parts: ["Hourly."] }, { recipient: "all" }],
    ),
  ],
};

test.each(Object.entries(FORMATS))("reads %s", (_, json) => {
  const toolCalls = [{ name, arguments: input, result: "hourly" }];
  expect(read(json)).toEqual([{ turns: [{ message: "Ferry?", reply: "Hourly.", toolCalls }] }]);
});

describe("words never become silence", () => {
  const replyOf = (message) => read([user("Ferry?"), message])[0].turns[0].reply;

  test.each([
    [assistant([{ type: "text", value: "Yes." }]), "Yes."],
    [assistant([{ type: "text", text: { value: "Yes.", annotations: [] } }]), "Yes."],
    [assistant(["Yes."]), "Yes."],
    [assistant("", { parts: [text("Yes.")] }), "Yes."],
    [assistant(null, { audio: { id: "a", transcript: "Yes." } }), "Yes."],
    [assistant([{ type: "image_url", image_url: { url: "x" } }]), "[image]"],
    [assistant(""), ""],
  ])("%j says %j", (message, reply) => {
    expect(replyOf(message)).toBe(reply);
  });

  test.each([
    [assistant([{ type: "text", words: "Yes." }]), "messages[1].content[0]"],
    [assistant([text("Yes,"), { type: "text", words: "hourly." }]), "messages[1].content[1]"],
    [assistant([{ type: "card", title: "Yes." }]), "messages[1].content[0]"],
    [{ role: "assistant", parts: [{ body: "Yes." }] }, "messages[1].parts[0]"],
    [assistant("", { text: "Yes." }), "messages[1].content"],
    [{ type: "item_reference", id: "msg_1" }, "messages[1].type"],
  ])("%j is refused at %s", (message, path) => {
    expect(() => replyOf(message)).toThrow(path);
  });
});

test.each([
  [["Human", { parts: ["Hi"] }], "author.role"],
  [["assistant", { content_type: "card", title: "Yes." }], "no text that can be read"],
])("refuses the ChatGPT message %j", (message, cause) => {
  expect(() => read([exported(["user", { parts: ["Hi"] }], message)])).toThrow(cause);
});

test("refuses a ChatGPT tree that loops", () => {
  const mapping = { a: { parent: "b" }, b: { parent: "a" } };
  expect(() => read([{ current_node: "a", mapping }])).toThrow("its own ancestor");
});

test("skips conversations with no answer, and names the first few", () => {
  const warnings = [];
  const unanswered = Array(7).fill({ messages: [assistant("Welcome aboard.")] });
  const onWarning = (warning) => warnings.push(warning);
  expect(read([{ messages: inspected }, ...unanswered], { onWarning })).toHaveLength(1);
  expect(warnings[0]).toMatch(/^f, conversation 2: .* skipped/);
  expect(warnings.slice(5)).toEqual(["f: 2 more were skipped for the same reason."]);
});

describe("a file", () => {
  const chat = (said) => ({ messages: [user(said), assistant("Yes.")] });
  const good = JSON.stringify(chat("Hi"));

  test("is read alike in any layout, wherever its text is cut", () => {
    const said = fc.string({ unit: fc.constantFrom(...'"\\[]{},\n a'), minLength: 1 });
    const layouts = fc.constantFrom(
      (chats) => chats.map((one) => JSON.stringify(one)).join("\n"),
      (chats) => chats.map((one) => JSON.stringify(one.messages)).join("\n"),
      (chats) => JSON.stringify(chats),
      (chats) => JSON.stringify(chats, null, 2),
      (samples) => JSON.stringify({ plan: [{}], samples, after: [[{}]] }, null, 1),
    );
    const messages = fc.array(
      said.map((words) => `a${words}`),
      { minLength: 1 },
    );
    fc.assert(
      fc.property(messages, layouts, fc.integer({ min: 1, max: 9 }), (messages, layout, size) => {
        const reader = new TranscriptReader("f");
        const pieces = layout(messages.map(chat)).match(new RegExp(`.{1,${size}}`, "gs"));
        const transcripts = pieces.flatMap((piece) => reader.push(piece));
        reader.end({});
        expect(transcripts.map(({ turns }) => turns[0].message)).toEqual(messages);
      }),
      { seed: 1 },
    );
  });

  test("may hold Python's NaN, and samples that are no conversations", () => {
    const line = `{"samples":[{"score":NaN}],${JSON.stringify(chat("NaN")).slice(1)}`;
    expect(readTranscripts(line, "f")[0].turns[0].message).toBe("NaN");
  });

  test.each([
    [`[\n${good},\n${good}`, /^f:3: .*ends before its list/],
    [`[\n${good},\n{\n"messages" []}]`, /^f:4: this is not valid JSON/],
    [`[${good}, 7]`, /^f:1: .*cannot start with 7/],
    [`${good}\n{"messages":[\n${good}`, /^f:2: this line is not valid JSON/],
    [`${good}\nnull\n${good}`, /^f:2: .*cannot start with null/],
    [`${good}}\n`, /^f:1: .*not valid JSON/],
    ["[]", /^f/],
  ])("with the fault in %j is refused", (content, message) => {
    expect(() => readTranscripts(content, "f")).toThrow(message);
  });
});
