// How log.db was made. It stands for the logs that users already have, so once its format is
// released it is never recorded again: a new format gets a folder of its own.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createAssessor } from "../../../assessor/dist/index.js";
import { createCompanion } from "../../../companion/dist/index.js";
import { openLog } from "../../../core/dist/sqlite.js";
import * as harness from "../../../harness/dist/index.js";

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
if (existsSync(here("log.db"))) throw new Error("log.db exists, and is not to be recorded again.");
const log = await openLog(here("log.db"));

/** A stand-in for a model, whose answers are decided here. */
const standIn = (name, answer) => ({
  name,
  complete: async ({ messages }) => ({
    text: answer(messages.at(-1).content),
    finish: "stop",
    usage: { input: 100, output: 10 },
  }),
});

/** Runs until the target has heard two messages, and stops. */
function interrupt(scenario, target, options) {
  const stop = new AbortController();
  let heard = 0;
  const send = (request) => {
    if (++heard === 2) stop.abort();
    return target.send(request);
  };
  const stopping = { log, target: { ...target, send }, signal: stop.signal };
  return harness.runScenario(scenario, { ...options, ...stopping });
}

const MEMORY = here("memory.yaml");
const memory = await harness.runScenario(MEMORY, { log, target: "companion", label: "memory" });
await harness.forkConversation(memory.conversations[0].id, { log, at: 3, seed: 2, label: "fork" });
await harness.runScenario(here("assessment.yaml"), {
  log,
  target: "assessor",
  label: "assessment",
});

// A model voice, whose first draft is rejected, and a target that loses its memory, then ignores a message.
let calls = 0;
const model = standIn("stand-in", (prompt) =>
  ++calls === 2 ? "Goodbye!" : (/\n"(.*)"$/.exec(prompt)?.[1] ?? "Chat about your day."),
);
await interrupt(MEMORY, createCompanion(), { model, label: "restarted" });
const companion = createCompanion();
const send = (request) =>
  request.message.includes("Amara") ? { reply: "I see." } : companion.send(request);
await harness.resumeRun("restarted", { log, model, target: { ...companion, send } });

// An examiner that comes back with other questions, so that the logged answers are discarded.
const [assessment] = await harness.loadScenarios([here("assessment.yaml")]);
const alone = { ...assessment, students: ["minimalist"] };
await interrupt(alone, createAssessor(), { label: "asked-again" });
const assessor = createAssessor();
const startAssessment = async (request) => ({
  ...(await assessor.startAssessment(request)),
  reply: "Once more: how is a batch of velm dried?",
});
await harness.resumeRun("asked-again", { log, target: { ...assessor, startAssessment } });

const folder = mkdtempSync(join(tmpdir(), "doubleblind-"));
const messages = [
  { role: "user", content: "My parcel is late." },
  { role: "assistant", content: "I am sorry. It will reach you on Tuesday." },
];
writeFileSync(join(folder, "chats.jsonl"), JSON.stringify({ messages }));
const rubric = { judges: { rude: { question: "Is the assistant rude?", expect: "no" } } };
await harness.importTranscripts(join(folder, "chats.jsonl"), { log, rubric, label: "imported" });
rmSync(folder, { recursive: true });
const verdict = JSON.stringify({ reason: "It apologises.", quote: "", answer: "no" });
await harness.reportRun("imported", { log, judge: standIn("stand-in-judge", () => verdict) });

await log.close();
rmSync(here("log.db-locks"), { recursive: true, force: true });
