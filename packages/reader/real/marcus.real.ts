import { fileURLToPath } from "node:url";
import { factHistories } from "@doubleblind/core/internal";
import { openLog } from "@doubleblind/core/sqlite";
import { loadScenarios, rescoreRun, runScenario } from "@doubleblind/harness";
import { expect, onTestFinished, test } from "vitest";
import { openReader } from "../src/index.js";
import { model } from "./model.test-kit.js";

const MARCUS = fileURLToPath(new URL("../../../scenarios/marcus-chen.yaml", import.meta.url));

/** Keeps each sentence that it hears as a memory in prose, and answers in a roundabout way. */
function noteTaker(scenario) {
  const notes = new Map();
  const facts = [...factHistories(scenario).values()].map((versions) => versions.at(-1));
  return {
    async send({ userId, message }) {
      const known = notes.get(userId) ?? [];
      if (!message.endsWith("?")) {
        notes.set(userId, [...known, ...message.split(/(?<=[.!]) /)]);
        return { reply: "Good to know!" };
      }
      const fact = known.length > 0 && facts.find(({ ask }) => ask === message);
      return {
        reply: fact ? `Going by our chats, that would be ${fact.value}.` : "No idea, sorry.",
      };
    },
    memory: async ({ userId }) => ({
      facts: (notes.get(userId) ?? []).map((note) => ({ value: `The user said: ${note}` })),
    }),
  };
}

test("Marcus with free-text memories takes at most 200 passes, and a rescore none", async () => {
  const log = await openLog(":memory:");
  onTestFinished(() => log.close());
  const [scenario] = await loadScenarios([MARCUS]);
  const reader = await openReader({ model });
  const first = await runScenario(MARCUS, { target: noteTaker(scenario), log, reader });
  console.log(`${reader.passes} passes`);
  expect(reader.passes).toBeGreaterThan(0);
  expect(reader.passes).toBeLessThanOrEqual(200);

  const second = await openReader({ model });
  const again = await rescoreRun(undefined, { log, reader: second });
  expect([second.passes, again.conversations]).toEqual([0, first.conversations]);
});

test("a paraphrase is supported, a near miss is not, and a long text is quoted where it matters", async () => {
  const reader = await openReader({ model });
  const claim = "You work at Larkfield Rail.";
  const job = "You are a signaller with Larkfield Rail.";
  const chatter = Array.from({ length: 40 }, (_, day) => `On day ${day} it rained.`).join(" ");
  const texts = [job, "You turned down Larkfield Rail.", `${chatter} ${job} ${chatter}`];
  expect(await reader.answer(texts.map((text) => ({ text, claim })))).toMatchObject([
    { holds: true },
    { holds: false },
    { holds: true, evidence: expect.stringContaining(job) },
  ]);
});
