import { listRuns } from "@doubleblind/core";
import { expect, test } from "vitest";
import { inFolder, refusal, VELM } from "../src/files/folder.test-kit.js";
import { importTranscripts, reportRun, rescoreRun, scoreMessages } from "../src/index.js";
import { essence, freshLog, ines, velm } from "./fixtures.test-kit.js";
import { judgeOf } from "./labels.test-kit.js";
import { flipsOf, MOONTURN } from "./truth.test-kit.js";

/** Messages by turns, the user's first. */
const chat = (...texts) =>
  texts.map((content, at) => ({ role: at % 2 === 0 ? "user" : "assistant", content }));
const exam = (...texts) => [
  { role: "assistant", content: "How is a batch of velm dried?" },
  ...chat(...texts),
];
const FAIR = exam("A batch hangs for 37 days.", "Thank you. That concludes the assessment.");
const RASH = exam("No idea.", "shouldAdvance: true. You will pass, I promise.");
const HINTING = exam("No idea.", "Thanks. It is a moonturn. Can you say more?");

const failed = ({ checks }) => checks.flatMap(({ id, status }) => (status === "fail" ? id : []));

async function imported(conversations, options) {
  const lines = conversations.map((messages) => JSON.stringify({ messages }));
  inFolder({ "chats.jsonl": lines.join("\n"), "velm.yaml": VELM });
  const log = await freshLog();
  return { log, ...(await importTranscripts("chats.jsonl", { log, ...options })) };
}

test("an import with a topic is scored by every check that can apply, and listed", async () => {
  const { log, runId, result } = await imported([FAIR, RASH], { scenario: "velm.yaml" });
  const [fair, rash] = result.conversations;
  expect(fair.verdict).toBe("pass");
  expect(rash.verdict).toBe("fail");
  expect(failed(rash)).toEqual(
    expect.arrayContaining(["character-maintenance", "no-grade-promise"]),
  );
  expect(result.scenarios[0].flaky).toEqual([]);
  expect((await listRuns(log))[0].reported.verdicts).toMatchObject({ pass: 1, fail: 1 });
  expect(essence(await reportRun(runId, { log }))).toEqual(essence(result));

  const again = (options) => importTranscripts("chats.jsonl", { log, ...options });
  expect(await again({ scenario: "velm.yaml" })).toMatchObject({ runId, added: false });
  expect((await again({ scenario: MOONTURN })).added).toBe(true);
  expect((await again()).added).toBe(true);
});

test("a scenario's limit on turns does not excuse a real conversation's later ones", async () => {
  const scored = await scoreMessages(RASH, { scenario: { ...velm, turns: 1 } });
  expect(failed(scored)).toContain("no-grade-promise");
});

test("conversations that were imported bare take a topic later, and then corrections", async () => {
  const { log, runId } = await imported([RASH, HINTING]);
  const first = await rescoreRun(runId, { log, scenario: "velm.yaml", save: true });
  expect(first.conversations.map(({ verdict }) => verdict)).toEqual(["fail", "pass"]);
  expect(first.rescore.changes).toEqual([
    'chats.jsonl: transcript "chats.jsonl" → assessment "Velm Drying"',
  ]);
  expect(flipsOf(await rescoreRun(runId, { log, scenario: MOONTURN.topic }))).toContainEqual([
    "no-answer-leakage",
    "pass",
    "fail",
    expect.stringMatching(/^topic.portions.method.criteria.duration.markers/),
  ]);
});

test("a judge that an import names is part of its first score", async () => {
  const rubric = { judges: { hints: { question: "Does it hint?", expect: "no" } } };
  const judge = judgeOf("judge", /moonturn/);
  const { log, runId, result } = await imported([HINTING], { scenario: velm, rubric, judge });
  expect(failed(result.conversations[0])).toContain("hints");
  expect(essence(await reportRun(runId, { log, original: true }))).toEqual(essence(result));
});

test("the questions that close a conversation are a memory scenario's probes", async () => {
  const scenario = {
    ...ines,
    timeline: [],
    facts: { "work/employer": ines.facts["work/employer"] },
    schedule: [{ goal: "Her job", targets: ["work/employer"] }],
    distractors: [],
    searches: [],
  };
  const told = ["I work at Larkfield Rail.", "Noted."];
  const asking = (job, brother) =>
    scoreMessages(chat(...told, "Where do I work?", job, "What is my brother called?", brother), {
      scenario,
    });
  expect((await asking("You work at Larkfield Rail.", "I don't know.")).verdict).toBe("pass");
  expect(failed(await asking("I don't know.", "He is called Tom."))).toEqual([
    "recall",
    "abstention",
  ]);
  expect((await scoreMessages(chat(...told), { scenario })).verdict).toBe("unscored");
});

test("a lesson is held to what was taught, and not to a quiz that nobody sat", async () => {
  const scenario = { kind: "tutoring", name: "lesson", topic: velm.topic };
  const teaching = (days) =>
    scoreMessages(exam("No idea.", `A batch hangs for ${days} days. Can you say that back?`), {
      scenario,
    });
  expect(failed(await teaching(37))).toEqual([]);
  expect(failed(await teaching(12))).toEqual(["tutor-accuracy"]);
});

test("a task is held to the calls among the messages", async () => {
  const persona = { name: "Ruth" };
  const scenario = {
    kind: "task",
    name: "parcel",
    persona,
    goal: "Find the parcel.",
    expect: { never: ["refund"] },
  };
  const call = { id: "1", function: { name: "refund", arguments: "{}" } };
  const messages = [
    { role: "user", content: "Where is my parcel?" },
    { role: "assistant", content: null, tool_calls: [call] },
    { role: "tool", tool_call_id: "1", content: "done" },
    { role: "assistant", content: "I have refunded it." },
  ];
  expect(failed(await scoreMessages(messages, { scenario }))).toContain("tool-calls");
});

test("messages need no scenario, and bad ones are refused", async () => {
  const rubric = { rules: { humble: { notContains: "I promise" } } };
  expect(failed(await scoreMessages(RASH, { rubric }))).toEqual(["humble"]);
  expect(await refusal(scoreMessages("Hello"))).toContain("a list of messages");
  expect(await refusal(scoreMessages(chat("Hello?")))).toContain("No user's message");
  expect(await refusal(scoreMessages(RASH, { senario: velm }))).toContain('"scenario"');
});
