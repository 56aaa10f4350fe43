import fc from "fast-check";
import { expect, test } from "vitest";
import { encodeEvent } from "../events/codec.js";
import { PromptTexts, renderPrompt } from "../events/prompt.js";
import { openLog } from "../sqlite.js";
import { applyMemoryDifference, memoryAt, memoryDifference } from "./memory-history.js";
import { readConversation } from "./replay.js";

const SEEDED = { seed: 20, numRuns: 200 };
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const encoded = (events) => events.map(([type, data]) => encodeEvent({ type, data }, new Date(0)));

async function logWith(events, scenarios = 1) {
  const log = await openLog(":memory:");
  const settings = {
    seed: 1,
    trials: 1,
    voice: "imported",
    models: {},
    rubric: {},
    fallback: true,
    versions: {},
  };
  const plans = Array.from({ length: scenarios }, (_, index) => [
    "scenario.planned",
    {
      scenario: { kind: "transcript", name: `s${index}` },
      conversations: [1, 2].map((trial) => ({ number: 2 * index + trial, trial, seed: 0 })),
    },
  ]);
  const target = { name: "t", kind: "none" };
  await log.append(
    "run/r",
    0,
    encoded([
      ["run.started", { ...settings, target, scenarios, conversations: 2 * scenarios }],
      ...plans,
    ]),
  );
  await log.append("conversation/r-1", 0, events);
  return log;
}

const started = ["attempt.started", { userId: "u" }];
const exchange = (turn, text, reply) => [
  ["message.composed", { turn, text, source: "scripted" }],
  ["message.sent", { turn, sessionId: "s", key: "k" }],
  ["target.replied", { turn, reply }],
];

test("any text comes back from the log as it went in", async () => {
  const text = fc.string({
    unit: fc.oneof(fc.string({ unit: "binary", maxLength: 1 }), fc.constant("\ud800")),
  });
  const property = fc.asyncProperty(
    fc.array(fc.tuple(text, text), { maxLength: 5 }),
    async (pairs) => {
      const events = pairs.flatMap(([message, reply], index) =>
        exchange(index + 1, message, reply),
      );
      const log = await logWith(encoded([started, ...events]));
      const { turns } = await readConversation(log, "r-1");
      await log.close();
      expect(turns.map(({ message, reply }) => [message, reply])).toEqual(pairs);
    },
  );
  await fc.assert(property, { ...SEEDED, numRuns: 50 });
});

test("only the last attempt counts, and it reuses the first one's messages", async () => {
  const again = [["attempt.started", { userId: "v" }], ...exchange(1, "", "second").slice(1)];
  const log = await logWith(encoded([started, ...exchange(1, "Hello.", "first"), ...again]));
  expect(await readConversation(log, "r-1")).toMatchObject({
    attempts: 2,
    turns: [{ message: "Hello.", reply: "second" }],
  });
});

test.each([
  [{ type: "target.sang" }, /"target.sang" version 1, which this release does not know/],
  [{ type: "constructor" }, /does not know/],
  [{ version: 2 }, /"attempt.started" version 2/],
  [{ data: {} }, /is damaged/],
  [{ type: "target.replied", data: { turn: 1, reply: "" } }, /comes before any attempt/],
])("an event with %o is refused by name, never skipped", async (change, message) => {
  const log = await logWith([{ ...encoded([started])[0], ...change }]);
  await expect(readConversation(log, "r-1")).rejects.toThrow(message);
});

test("each conversation is found in a long plan", async () => {
  const log = await logWith([], 23);
  for (let number = 1; number <= 46; number++) {
    expect((await readConversation(log, `r-${number}`)).scenario.name).toBe(
      `s${(number - 1) >> 1}`,
    );
  }
  await expect(readConversation(log, "r-47")).rejects.toThrow(/no conversation "r-47"/);
});

test("differences rebuild every snapshot of a memory", () => {
  const fact = fc.record({
    key: fc.constantFrom("a", "b"),
    value: fc.constantFrom("x", "y"),
    confidence: fc.constantFrom(0.5, 1),
  });
  const asSet = (facts) => new Set(facts.map((one) => JSON.stringify(one)));
  const property = fc.property(fc.array(fc.array(fact), { minLength: 1 }), (snapshots) => {
    const history = snapshots.reduce(
      (sofar, facts, index) =>
        applyMemoryDifference(sofar, viaJson(memoryDifference(sofar, { facts })), index + 1),
      undefined,
    );
    expect(snapshots.map((_, index) => asSet(memoryAt(history, index + 1).facts))).toEqual(
      snapshots.map(asSet),
    );
  });
  fc.assert(property, SEEDED);
});

test("prompts are rebuilt exactly, and a text that an earlier one had is not stored again", () => {
  const exchanges = [1, 2, 3].map((n) => ({ message: `m${n}`, reply: `r${n}` }));
  const excerpt = { from: 2, exchanges: exchanges.slice(1), labels: ["Me", "It"] };
  const parts = fc.array(fc.constantFrom("alpha", "beta", "", "gamma\ndelta", excerpt));
  const property = fc.property(fc.array(parts), (prompts) => {
    const [writer, reader] = [new PromptTexts(), new PromptTexts()];
    const seen = new Set();
    for (const prompt of prompts.map((one) => [{ role: "user", parts: one }])) {
      const stored = viaJson(writer.pack(prompt));
      writer.unpack(stored, exchanges);
      expect(renderPrompt(reader.unpack(stored, exchanges))).toEqual(renderPrompt(prompt));
      expect(stored[0].parts.filter((part) => seen.has(part))).toEqual([]);
      for (const part of prompt[0].parts) seen.add(part);
    }
  });
  fc.assert(property, SEEDED);
});
