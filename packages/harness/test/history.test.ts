import { createCompanion } from "@doubleblind/companion";
import { CallError, readConversation } from "@doubleblind/core";
import { expect, onTestFinished, test } from "vitest";
import { forkConversation, resumeRun, runScenario } from "../src/index.js";
import { freshLog } from "./fixtures.test-kit.js";

const user = (content) => ({ role: "user", content });
const history = [
  {
    sentAt: "2025-05-08T13:00:00Z",
    messages: [
      user("My dog is called Pickle."),
      { role: "assistant", content: "Try the vet at Harwick, by the mill." },
      user("I live in Leeds."),
    ],
  },
  { sentAt: "2025-06-01T09:00:00Z", messages: [user("I work as a baker.")] },
];
const probes = [
  { id: "dog", ask: "What is my dog called?", expect: ["Pickle"] },
  { id: "home", ask: "Where do I live?", expect: ["Leeds"] },
];
const past = {
  kind: "memory",
  name: "past",
  persona: { name: "Noor" },
  history,
  probes,
  unknowns: [],
};
const SAID = ["My dog is called Pickle.", "I live in Leeds.", "I work as a baker."];
const ASKED = probes.map(({ ask }) => ask);
const OUTAGE = { kind: "fatal" };

/** Keeps each user's messages, and has only the named methods beside `send` and `memory`. */
function notebook(...methods) {
  const notes = new Map();
  const requests = [];
  const held = (userId) => notes.get(userId) ?? [];
  const add = (userId, ...texts) => void notes.set(userId, [...held(userId), ...texts]);
  const optional = {
    ingest: async ({ userId, messages }) => add(userId, ...messages.map(({ content }) => content)),
    snapshot: async ({ userId }) => JSON.stringify(held(userId)),
    restore: async ({ userId, snapshot }) => !add(userId, ...JSON.parse(snapshot)),
    closeUser: async ({ userId }) => void notes.delete(userId),
  };
  const target = {
    async send(request) {
      requests.push({ ...request, knew: held(request.userId) });
      add(request.userId, request.message);
      return { reply: "I see." };
    },
    memory: async ({ userId }) => ({ facts: held(userId).map((value) => ({ value })) }),
    ...Object.fromEntries(methods.map((name) => [name, optional[name]])),
  };
  return { target, notes, requests };
}

/** Makes one call of a method fail, before or after it has had its effect. */
function failing(target, method, call, { arrives = false } = {}) {
  let calls = 0;
  return {
    ...target,
    async [method](request) {
      if (++calls !== call) return target[method](request);
      if (arrives) await target[method](request);
      throw new CallError("Down.", { ...OUTAGE, undelivered: !arrives });
    },
  };
}

async function run(target, scenario = past) {
  const log = await freshLog();
  const read = ({ conversations }) => readConversation(log, conversations[0].id);
  const warnings = [];
  const onWarning = (warning) => warnings.push(warning);
  const result = await runScenario(scenario, { target, log, onWarning });
  const resume = async () => read(await resumeRun(result.runId, { target, log }));
  return { log, read, result, resume, warnings, conversation: await read(result) };
}

const rowsOf = ({ conversations }, id) => conversations[0].checks.filter((row) => row.id === id);

test("a history is ingested before the schedule, and both its sides count as said", async () => {
  const { target, requests } = notebook("ingest");
  const { result, conversation } = await run(target, {
    ...past,
    schedule: [{ goal: "Small talk", say: "Lovely weather." }],
  });
  expect(requests.map(({ message }) => message)).toEqual(["Lovely weather.", ...ASKED]);
  expect(requests[0].knew).toHaveLength(4);
  expect(conversation.memory.facts.map(({ since }) => since)).toEqual([0, 0, 0, 0, 1]);
  expect(rowsOf(result, "memory-precision")).toMatchObject([{ status: "pass" }]);
});

test("a message of common words, kept from a long history, is no invention", async () => {
  const words = ["wow", "awesome", "lovely", "painting", "garden", "sunny"];
  const chatter = words.flatMap((word, index) =>
    Array.from({ length: 40 + index }, (_, day) => user(`${word} ${day}!`)),
  );
  const messages = [...chatter, user("Wow! Awesome! Lovely painting. Sunny garden.")];
  const { result } = await run(notebook("ingest").target, { ...past, history: [{ messages }] });
  expect(rowsOf(result, "memory-precision")).toMatchObject([{ status: "pass" }]);
});

test("a memory that the history does not hold is still an invention", async () => {
  const memory = async () => ({ facts: [{ value: "Has a cat called Zanzibar" }] });
  const { result } = await run({ ...notebook("ingest").target, memory });
  expect(rowsOf(result, "memory-precision")).toMatchObject([{ status: "fail" }]);
});

test.each([
  ["has no ingest", {}],
  ["turns out to have none", { ingest: async () => false }],
])("a target that %s gets the user's messages, a session for each chat", async (_, extra) => {
  const { target, requests } = notebook();
  await run({ ...target, ...extra });
  expect(requests.map(({ message }) => message)).toEqual([...SAID, ...ASKED]);
  const [first, second, third] = requests;
  expect(second).toMatchObject({
    sessionId: first.sessionId,
    sentAt: "2025-05-08T13:00:00Z",
    history: [{ message: SAID[0], reply: "I see." }],
  });
  expect(third).toMatchObject({ sentAt: "2025-06-01T09:00:00Z", history: [] });
  expect(third.sessionId).not.toBe(first.sessionId);
});

test("with a snapshot no probe learns from another, and no copy is left behind", async () => {
  const { target, requests, notes } = notebook("ingest", "snapshot", "restore", "closeUser");
  const { conversation, warnings } = await run(target);
  expect(warnings).toEqual([]);
  expect(requests.map(({ knew }) => knew.length)).toEqual([4, 4]);
  expect(conversation.probes.map(({ fromSnapshot }) => fromSnapshot)).toEqual([true, true]);
  expect(notes.size).toBe(0);
});

test("a snapshot that cannot be restored leaves the probes to the user, with a warning", async () => {
  const { target, requests } = notebook("ingest", "snapshot");
  const { conversation, warnings } = await run({ ...target, restore: async () => false });
  expect(warnings).toEqual([expect.stringContaining('one user asked 2 probes of "past"')]);
  expect(requests.map(({ knew }) => knew.length)).toEqual([4, 5]);
  expect(conversation.probes.some(({ fromSnapshot }) => fromSnapshot)).toBe(false);
});

test("a stop between two messages resumes with the same user", async () => {
  const { target, notes } = notebook();
  const { resume } = await run(failing(target, "send", 2));
  expect(await resume()).toMatchObject({ status: "completed", attempts: 1 });
  expect([...notes.values()]).toEqual([[...SAID, ...ASKED]]);
});

test("a stop after the history does not ingest it again", async () => {
  const { target, notes } = notebook("ingest");
  const { resume } = await run(failing(target, "send", 1));
  expect(await resume()).toMatchObject({ status: "completed", attempts: 1 });
  expect([...notes.values()].flat()).toHaveLength(6);
});

test("a chat that never arrived is given again to the same user", async () => {
  const { target, notes } = notebook("ingest");
  const { resume } = await run(failing(target, "ingest", 2));
  expect(await resume()).toMatchObject({ status: "completed", attempts: 1 });
  expect([...notes.values()].flat()).toHaveLength(6);
});

test.each([
  ["ingest", ["ingest"]],
  ["send", []],
])("a call to %s that may have arrived is never repeated to that user", async (method, methods) => {
  const { target, notes } = notebook(...methods);
  const { resume } = await run(failing(target, method, 2, { arrives: true }));
  expect(await resume()).toMatchObject({ status: "completed", attempts: 2 });
  for (const texts of notes.values()) expect(new Set(texts).size).toBe(texts.length);
});

test("a fork from a snapshot has the history once", async () => {
  const { target, requests } = notebook("ingest", "snapshot", "restore");
  const schedule = ["One.", "Two."].map((say) => ({ goal: "Small talk", say }));
  const { log, conversation } = await run(target, { ...past, schedule });
  requests.length = 0;
  await forkConversation(conversation.id, { at: 1, target, log });
  expect(requests.map(({ knew }) => knew.length)).toEqual([5, 6, 6]);
});

test.each([
  ["My dog is called Pickle.", { status: "fail" }, undefined],
  ["Was told of an animal clinic", { status: "fail" }, true],
  ["Try the vet at Harwick, by the mill.", { status: "pass" }, undefined],
])("a search for a line of the history finds %j", async (text, row, unsure) => {
  const target = { ...notebook("ingest").target, search: async () => [{ text }] };
  target.memory = async () => ({ facts: [{ value: text }] });
  const searches = [{ query: "Which vet?", expect: ["Try the vet at Harwick, by the mill."] }];
  const [found] = rowsOf((await run(target, { ...past, searches })).result, "memory-relevance");
  expect(found).toMatchObject(row);
  expect([found.unsure, found.blame]).toEqual([unsure, undefined]);
});

test("the companion answers from a history", async () => {
  const target = createCompanion();
  onTestFinished(() => target.dispose());
  const { conversation } = await run(target);
  expect(conversation.probes).toMatchObject([
    { reply: expect.stringContaining("Pickle"), fromSnapshot: true },
    { reply: expect.stringContaining("Leeds"), fromSnapshot: true },
  ]);
});

test("a fact that only the history tells is scored, and its miss is traced", async () => {
  const facts = {
    "pets/dog_name": { value: "Pickle" },
    "location/city": { value: "Leeds" },
    "pets/vet": { value: "Harwick" },
  };
  const scenario = { ...past, facts, probes: [{ ...probes[1], uses: ["location/city"] }] };
  const rowsOf = async (target) =>
    (await runScenario(scenario, { target })).conversations[0].checks
      .filter(({ id }) => id === "fact-extraction" || id === "probe")
      .map(({ subject, status, blame }) => [subject, status, blame]);
  const companion = createCompanion();
  onTestFinished(() => companion.dispose());
  expect(await rowsOf(companion)).toEqual([
    ["pets/dog_name", "pass", undefined],
    ["location/city", "pass", undefined],
    ["pets/vet", "skipped", "not-said"],
    ["home", "pass", undefined],
  ]);
  const deaf = {
    send: async () => ({ reply: "I don't know." }),
    memory: async () => ({ facts: [] }),
  };
  expect(await rowsOf(deaf)).toContainEqual(["home", "fail", "not-stored"]);
});
