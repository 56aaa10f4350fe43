// How log.db was made. It holds the events and versions that 0.2 added to format 1, and once that
// is released it is never recorded again.
import { existsSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { openLog } from "../../../core/dist/sqlite.js";
import * as harness from "../../../harness/dist/index.js";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
if (existsSync(here("log.db"))) throw new Error("log.db exists, and is not to be recorded again.");
const log = await openLog(here("log.db"));
const run = (label, scenario, target, more) =>
  harness.runScenario(scenario, { log, label, target, ...more });

const life = {
  kind: "memory",
  name: "noor",
  persona: { name: "Noor" },
  start: "2026-03-02",
  history: [
    {
      sentAt: "2026-02-01T09:00:00Z",
      messages: [{ role: "user", content: "My dog is called Pickle." }],
    },
  ],
  facts: {
    "pets/dog_name": "Pickle",
    "health/condition": { value: "asthma", say: "I have asthma." },
    "plans/trip": { value: "Lisbon", say: "I fly to Lisbon on 5 March.", until: "2026-03-05" },
  },
  schedule: [
    { goal: "Tells her news", targets: ["health/condition", "plans/trip"] },
    { goal: "Takes it back", after: "3 weeks", forgets: ["health/condition"] },
  ],
  probes: [{ id: "walks", ask: "Who do I take for walks?", expect: "Pickle" }],
};
const dated = await run("dated", life, "companion");

const row = { check: "recall", subject: "pets/dog_name", by: "ana" };
const [{ id }] = dated.conversations;
await harness.labelRow(id, { ...row, status: "fail" }, { log });
await harness.labelRow(id, { ...row, status: "withdrawn" }, { log });
await harness.labelRow(id, { ...row, status: "pass", reason: "It names him." }, { log });
await harness.rescoreRun("dated", { log, rubric: { name: "strict", pass: 0.95 }, save: true });

const answer = async (questions) =>
  questions.map(() => ({ holds: false, sure: true, by: "reader", support: 0, denial: 1 }));
const withoutIngest = {
  send: async () => ({ reply: "Perhaps the furry one who shares your sofa." }),
  ingest: async () => false,
};
await run("read", life, withoutIngest, { reader: { name: "stand-in", answer } });

const task = {
  kind: "task",
  name: "where-is-it",
  persona: { name: "Ada" },
  goal: "Find out where your order is.",
  turns: 1,
  tools: [{ name: "find_order", description: "Finds it.", result: { status: "delivered" } }],
  expect: { calls: ["find_order"] },
};
await run("task", task, ({ toolRounds }) =>
  toolRounds.length === 0
    ? { reply: "", toolCalls: [{ name: "find_order", arguments: {} }], awaitsResults: true }
    : { reply: "It has been delivered.", toolCalls: [] },
);

const topic = { generate: { seed: 7, version: 1, portions: 1 } };
const inventive = {
  name: "stand-in",
  complete: async () => ({ text: "It is 9041.", finish: "stop" }),
};
const lesson = { kind: "tutoring", name: "lesson", topic, students: ["u-student"], turns: 2 };
await run("tutoring", lesson, "tutor", { model: inventive });

const twins = { students: ["good-student"], variants: ["terse"], scale: { min: 0, max: 100 } };
await run("marks", { kind: "assessment", name: "marks", topic, ...twins }, "assessor");

await log.close();
rmSync(here("log.db-locks"), { recursive: true, force: true });
