import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { loadScenarios } from "../scenarios/scenarios.js";
import { convertBenchmark } from "./convert.js";

const sample = {
  sample_id: "conv-1",
  conversation: {
    speaker_a: "Ada",
    speaker_b: "Bo",
    session_10_date_time: "12:05 pm on 3 June, 2023",
    session_10: [
      { speaker: "Bo", dia_id: "D10:1", text: "I took up rowing.", blip_caption: "a boat" },
    ],
    session_2_date_time: "12:30 am on 8 May, 2023",
    session_2: [{ speaker: "Ada", dia_id: "D2:1", text: "I moved to Ghent last year." }],
    session_11_date_time: "1:00 pm on 4 June, 2023",
  },
  qa: [
    { question: "When did Ada move?", answer: 2022, evidence: ["D2:1"], category: 2 },
    {
      question: "What is new?",
      answer: "Ghent, rowing",
      evidence: ["D2:1; D10:1", "D9:9"],
      category: 1,
    },
    {
      question: "What sport did Ada take up?",
      adversarial_answer: "rowing",
      evidence: ["D10:1"],
      category: 5,
    },
    {
      question: "Does Ada row?",
      answer: "No",
      adversarial_answer: "Yes",
      evidence: [],
      category: 5,
    },
  ],
};

const question = {
  question_id: "a1",
  question_type: "knowledge-update",
  question: "How many hens do I keep?",
  answer: 4,
  question_date: "2023/05/30 (Tue) 09:00",
  haystack_dates: ["2023/05/30 (Tue) 10:15", "2023/05/20 (Sat) 02:21", "2023/05/21 (Sun) 08:00"],
  haystack_sessions: [
    [
      { role: "user", content: "I have four hens now.", has_answer: true },
      { role: "assistant", content: "Lovely." },
    ],
    [{ role: "user", content: "I have three hens." }],
    [{ role: "user", content: " " }],
  ],
};

async function prepare(content) {
  const folder = await mkdtemp(join(tmpdir(), "doubleblind-convert-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const [file, out] = [join(folder, "data.json"), join(folder, "out")];
  await writeFile(file, typeof content === "string" ? content : JSON.stringify(content));
  return { out, convert: () => convertBenchmark(file, out) };
}

const converted = async (content) => loadScenarios(await (await prepare(content)).convert());

test("a LoCoMo sample becomes one scenario with every question", async () => {
  const [scenario] = await converted([sample]);
  expect(scenario).toMatchObject({ name: "locomo-conv-1", start: "2023-06-03T12:05:00Z" });
  expect(scenario.history).toEqual([
    {
      sentAt: "2023-05-08T00:30:00Z",
      messages: [{ role: "user", content: "Ada: I moved to Ghent last year." }],
    },
    {
      sentAt: "2023-06-03T12:05:00Z",
      messages: [{ role: "user", content: "Bo: I took up rowing. [Photo: a boat]" }],
    },
  ]);
  expect(scenario.probes).toMatchObject([
    { id: "q1", ability: "temporal", expect: ["2022"] },
    { id: "q2", ability: "multi-hop", expect: ["Ghent, rowing"] },
    { id: "q3", ability: "adversarial", abstain: true },
    { id: "q4", ability: "adversarial", expect: ["No"] },
  ]);
  expect(scenario.searches).toEqual([
    { query: "When did Ada move?", expect: ["I moved to Ghent last year."] },
    { query: "What is new?", expect: ["I moved to Ghent last year.", "I took up rowing."] },
  ]);
});

test("each LongMemEval question becomes a scenario", async () => {
  const [update, unanswerable, preference] = await converted([
    question,
    { ...question, question_id: "a1_abs" },
    { ...question, question_id: "b2", question_type: "single-session-preference", answer: "Hens." },
  ]);
  expect(update).toMatchObject({
    start: "2023-05-30T10:15:00Z",
    history: [
      { sentAt: "2023-05-20T02:21:00Z" },
      { messages: [{ role: "user" }, { role: "assistant" }] },
    ],
    probes: [{ id: "a1", ability: "knowledge-update", expect: ["4"] }],
    searches: [{ expect: ["I have four hens now."] }],
  });
  expect(unanswerable).toMatchObject({
    probes: [{ ability: "abstention", abstain: true }],
    searches: [],
  });
  expect(preference.probes[0].claim).toContain("Hens.");
});

const undated = { ...sample.conversation, session_2_date_time: "Monday" };

test.each([
  ["kind: memory", /data\.json: is not JSON/],
  [[], /is not a list of LoCoMo samples/],
  [[null], /is not a list of LoCoMo samples/],
  [[{ role: "user", content: "Hello" }], /or of LongMemEval questions/],
  [[sample, { ...sample, conversation: undated }], /entry 2: .*session_2_date_time.*1:56 pm/],
  [[{ ...sample, qa: [{ question: "Why?", category: 4 }] }], /entry 1: .*answer/],
  [[{ ...question, haystack_dates: [] }], /haystack_dates.*one date for each/],
  [[sample, sample], /two entries named "locomo-conv-1"/],
])("another file is refused, and nothing is written: %#", async (content, message) => {
  const { convert, out } = await prepare(content);
  await expect(convert()).rejects.toThrow(message);
  expect(existsSync(out)).toBe(false);
});

test("an id cannot lead out of the folder, and no file is replaced", async () => {
  const { convert, out } = await prepare([{ ...sample, sample_id: "/../../x" }]);
  const [path] = await convert();
  expect(path).toBe(join(out, basename(path)));
  await writeFile(path, "mine");
  await expect(convert()).rejects.toThrow("already exists");
  expect(await readFile(path, "utf8")).toBe("mine");
});
