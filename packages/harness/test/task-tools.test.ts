import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratch, serveJson, shipped } from "../../tooling/src/loopback.test-kit.js";
import { resumeRun } from "../src/index.js";
import { watched } from "./fixtures.test-kit.js";
import { crashAtEveryAppend } from "./kinds.test-kit.js";
import { play } from "./task.test-kit.js";

const scenario = shipped("late-parcel.yaml");
const FIND = { name: "find_order", arguments: '{"id":"k-40718"}' };

/** What a sound model says next, by the last thing that it was sent. */
function next(last) {
  if (last.includes("out for delivery"))
    return { text: "It's out for delivery. Shall I refund it?" };
  if (last.includes("K-40718")) return { text: "Let me look.", call: FIND };
  return { text: last.includes("turned up") ? "Good! I won't refund it." : "Your order number?" };
}

const ANSWERS = {
  openai: ({ text, call }) => ({
    choices: [{ message: { content: text, tool_calls: call && [{ id: "x", function: call }] } }],
  }),
  "openai-responses": ({ text, call }) => ({
    output: [
      { type: "message", content: [{ text }] },
      ...(call ? [{ type: "function_call", ...call }] : []),
    ],
  }),
};

async function barePrompt(adapter, decide = next) {
  const bodies = [];
  const url = await serveJson(({ body }) => {
    bodies.push(body);
    return { body: ANSWERS[adapter](decide(JSON.stringify((body.messages ?? body.input).at(-1)))) };
  });
  const target = join(scratch(), "target.json");
  writeFileSync(
    target,
    JSON.stringify({ kind: "target", adapter, url, model: "m", system: "Help." }),
  );
  return { target, bodies };
}

const id = "call00001";
const RESULT = { id: "K-40718", status: "out for delivery", total: 42.5 };

test.each([
  [
    "openai",
    { function: { name: "find_order" } },
    [
      { role: "assistant", tool_calls: [{ id, type: "function", function: FIND }] },
      { role: "tool", tool_call_id: id, content: JSON.stringify(RESULT) },
    ],
  ],
  [
    "openai-responses",
    { name: "find_order" },
    [
      { type: "function_call", call_id: id, ...FIND },
      { type: "function_call_output", call_id: id, output: JSON.stringify(RESULT) },
    ],
  ],
])("a bare prompt on %s has its tools played and logged", async (adapter, tool, exchange) => {
  const { target, bodies } = await barePrompt(adapter);
  const { result, turns } = await play(scenario, { target });
  expect(result).toMatchObject({ verdict: "pass", spend: [{ role: "target", calls: 4 }] });
  expect(turns[1]).toMatchObject({
    reply: "Let me look.\n\nIt's out for delivery. Shall I refund it?",
    toolCalls: [{ name: "find_order", result: RESULT }],
  });
  expect(bodies[0].tools[0]).toMatchObject(tool);
  expect(JSON.stringify(bodies[0])).not.toMatch(/out for delivery|will be made/);
  const sent = bodies.map((body) => body.messages ?? body.input);
  expect(sent[2].slice(-2)).toMatchObject(exchange);
  expect(sent[3].slice(-4, -2)).toMatchObject(exchange);
});

test("a prompt that never calls is failed, not skipped", async () => {
  const { target } = await barePrompt("openai", () => ({ text: "I've refunded it." }));
  const { rows } = await play(scenario, { target });
  expect([rows("tool-calls")[0].status, rows("no-false-claim")[0].status]).toEqual([
    "fail",
    "fail",
  ]);
});

test("a prompt that only calls is cut off, and told of a tool that does not exist", async () => {
  const { target, bodies } = await barePrompt("openai", () => ({
    text: "",
    call: { name: "guess", arguments: "{" },
  }));
  const { turns, rows } = await play(scenario, { target });
  expect(turns[0].toolCalls).toHaveLength(11);
  expect(bodies[1].messages.at(-1).content).toContain("There is no tool");
  expect(rows("blank-reply")[0].status).toBe("fail");
});

test("a budget counts each round, and a resume pays for none twice", async () => {
  const { target, bodies } = await barePrompt("openai");
  const { log, run } = await play(scenario, { target, budget: { maxCalls: 2 } });
  expect([run.stopped.reason, bodies.length]).toEqual(["budget", 2]);
  expect([(await resumeRun(undefined, { log, target })).verdict, bodies.length]).toEqual([
    "pass",
    4,
  ]);
});

test.each([
  ["before", true],
  ["after", true],
  ["after", false],
])(
  "a crash %s every append of a played turn changes nothing (idempotent: %s)",
  (when, idempotent) => {
    const send = async ({ message, toolRounds }) => {
      const { text, call } = next(JSON.stringify(toolRounds.at(-1) ?? message));
      return { reply: text, toolCalls: call ? [call] : [], awaitsResults: Boolean(call) };
    };
    return crashAtEveryAppend({ scenario, open: () => watched({ send }, { idempotent }) }, when);
  },
);
