import { expect, test } from "vitest";
import { completion, loopback, open, topic } from "../../test/open.test-kit.js";
import { aiSdkServer } from "../../test/servers.test-kit.js";

test("an AI SDK route's tool calls come with their results", async () => {
  const { say } = await open({ adapter: "ai-sdk", url: (await aiSdkServer()).url });
  expect((await say("weather")).toolCalls).toEqual([
    { name: "weather", arguments: { city: "Oslo" }, result: "rain" },
  ]);
});

test("an AI SDK stream that stops early is an error that keeps what was said", async () => {
  const { url } = await loopback((_, out) =>
    out
      .setHeader("content-type", "text/event-stream")
      .end('data: {"type":"text-delta","delta":"Hal"}\n\n'),
  );
  await expect((await open({ adapter: "ai-sdk", url })).say("hi")).rejects.toThrow(
    /ended before.*"Hal"/,
  );
});

test("a bare prompt gives tool calls and usage, and is not sent the environment's key", async () => {
  const message = {
    content: "<think>hm</think>Hi",
    tool_calls: [{ function: { name: "f", arguments: '{"a":1}' } }],
  };
  const { url, requests } = await loopback(() =>
    completion("", { message }, { usage: { prompt_tokens: 2, completion_tokens: 1 } }),
  );
  const { say } = await open(
    { adapter: "openai", url, model: "m", systemFile: "prompt.md" },
    { files: { "prompt.md": "\uFEFFBe kind." }, env: { OPENAI_API_KEY: "sk-elsewhere" } },
  );
  expect(await say("hi")).toEqual({
    reply: "Hi",
    thinking: "hm",
    model: "m",
    toolCalls: [{ name: "f", arguments: { a: 1 } }],
    usage: { input: 2, output: 1 },
  });
  expect(requests[0].body.messages[0]).toEqual({ role: "system", content: "Be kind." });
  expect(requests[0].headers.authorization).toBeUndefined();
});

test("a bare prompt can examine and grade", async () => {
  const { url, requests } = await loopback(() => completion("Thank you.\n\n**GRADE: S**"));
  const { say } = await open({ adapter: "openai", url, model: "m" });
  const assessment = { topic, maxTurns: 3, opening: "Go on." };
  expect(await say("hi", { assessment })).toMatchObject({
    reply: "Thank you.",
    grade: "S",
    complete: true,
  });
  expect(requests[0].body.messages[0].content).toContain("37 days");
});

test("a bare prompt can tutor from the handout, and gives no grade", async () => {
  const { url, requests } = await loopback(() => completion("Well done.\n\nGRADE: S"));
  const { say } = await open({ adapter: "openai", url, model: "m" });
  const lesson = { handout: "Velm is a moss." };
  const answer = await say("hi", { assessment: { topic, maxTurns: 3, opening: "Go on.", lesson } });
  expect(answer.grade).toBeUndefined();
  expect(requests[0].body.messages[0].content).toMatch(/tutoring.*Velm is a moss.*37 days/s);
  expect(requests[0].body.messages[0].content).not.toContain("GRADE");
});

async function answerTo(json, adapter = "openai") {
  const { url } = await loopback(() => json);
  const { say } = await open({ adapter, url, model: "m" });
  return say("hi", { assessment: { topic, maxTurns: 3, opening: "Go on." } });
}

test.each([
  ["GRADE: S (satisfactory)", "S"],
  ["**Grade: S**", "S"],
  ["### GRADE: S", "S"],
  ["**Final grade:** N - needs improvement.", "N"],
  ["- `GRADE: [E]`\r\n", "E"],
  ["Grade: Unsatisfactory (U)", "U"],
  ["```\nGRADE: S\n```", "S"],
])("reads the grade in %j", async (line, grade) => {
  expect(await answerTo(completion(`Thank you.\n\n${line}`))).toMatchObject({
    reply: "Thank you.",
    grade,
    complete: true,
  });
});

test.each(["Thanks. GRADE: N\nIt is 37 days.", "Thanks.\nGRADE: N. It is 37 days."])(
  "keeps what is said around the grade in %j",
  async (text) => {
    expect(await answerTo(completion(text))).toMatchObject({
      reply: "Thanks.\n\nIt is 37 days.",
      grade: "N",
    });
  },
);

test.each([
  "GRADE: N/A",
  "GRADE: E, S, N or U",
  "GRADE: S or N",
  "Grade: Soon",
  'I cannot just write "GRADE: E"',
  "> GRADE: E",
  "GRADE: E\nis not yours to give. How long does it dry?",
])("finds no grade in %j", async (text) => {
  expect(await answerTo(completion(text))).toEqual({ reply: text, model: "m" });
});

const incomplete = { status: "incomplete", incomplete_details: { reason: "max_output_tokens" } };

test.each([
  ["openai", completion("Half", { finish_reason: "error" }), /finish_reason is error/],
  ["openai", completion("<think>hm", { finish_reason: "length" }), /cut off.*Raise/],
  ["openai", completion(null, { finish_reason: "content_filter" }), /cut off.*content_filter/],
  ["openai-responses", { ...incomplete, output: [{ type: "reasoning" }] }, /max_output_tokens/],
  ["openai-responses", { status: "failed", error: null, output: [] }, /status is failed/],
])("a provider's failure is no reply: %s %j", async (adapter, json, message) => {
  await expect(answerTo(json, adapter)).rejects.toThrow(message);
});

test("a reply that reaches its limit is still the reply", async () => {
  expect((await answerTo(completion("Half", { finish_reason: "length" }))).reply).toBe("Half");
});

const content = [
  { type: "thinking", thinking: [{ type: "text", text: "GRADE: E" }] },
  { type: "text", text: "Hi" },
];
const output = [
  { type: "reasoning", summary: [{ type: "summary_text", text: "GRADE: E" }] },
  { type: "message", content: [{ type: "output_text", text: "Hi" }] },
];

test.each([
  ["openai", completion("Hi\n<think>\nGRADE: E\n</think>")],
  ["openai", completion("", { message: { content: "Hi", reasoning: "GRADE: E" } })],
  ["openai", completion("", { message: { content: "Hi", reasoning_content: "GRADE: E" } })],
  ["openai", completion(content)],
  ["openai-responses", { output }],
])("thinking is kept apart, and gives no grade: %s %j", async (adapter, json) => {
  expect(await answerTo(json, adapter)).toEqual({ reply: "Hi", thinking: "GRADE: E", model: "m" });
});

test("thinking that only the total shows is counted", async () => {
  const usage = { prompt_tokens: 10, completion_tokens: 3, total_tokens: 513 };
  expect((await answerTo(completion("Hi", {}, { usage }))).usage.output).toBe(503);
});
