import { supportsClaim } from "@doubleblind/questions";
import { defineCheck } from "@doubleblind/scorers";
import { describe, expect, test } from "vitest";
import {
  copyRun,
  estimateCalls,
  mergeLogs,
  reportRun,
  rescoreRun,
  resumeRun,
  runScenario,
} from "../src/index.js";
import { essence, freshLog, ines } from "./fixtures.test-kit.js";

const checks = [
  defineCheck({
    id: "no-promise",
    run({ turns: [first] }, _options, ask) {
      const answer = ask(supportsClaim({ text: first.reply, claim: "A refund is promised." }));
      return { status: answer.holds ? "fail" : "pass", restsOn: [answer] };
    },
  }),
];
const rubric = { pass: 0, checks: { recall: { gate: false }, abstention: { gate: false } } };
const options = { target: () => "You will get your money back.", rubric, checks };
const rowOf = ({ conversations }) => conversations[0].checks.find(({ id }) => id === "no-promise");

function reader(onRead) {
  const read = [];
  async function answer(questions, { signal } = {}) {
    if (questions.length > 0) onRead?.();
    signal?.throwIfAborted();
    read.push(...questions);
    return questions.map(({ claim }) => ({
      holds: claim.includes("refund"),
      sure: true,
      by: "reader",
    }));
  }
  return { name: "fixed", read, answer };
}

describe("a reader", () => {
  test("settles what the rules left unsure, and names itself as the cause", async () => {
    const log = await freshLog();
    const first = await runScenario(ines, { ...options, log });
    expect([first.verdict, first.hangsOnUnsure, rowOf(first).unsure]).toEqual(["pass", true, true]);

    const read = await rescoreRun(undefined, { log, checks, reader: reader() });
    expect(rowOf(read)).toMatchObject({ status: "fail", decidedBy: "reader" });
    expect(read).toMatchObject({ verdict: "fail", answerers: { reader: "fixed" } });
    expect(read.rescore.changes).toEqual(["reader: none → fixed"]);
    expect(read.rescore.flips).toContainEqual(
      expect.objectContaining({ check: "no-promise", after: "fail" }),
    );
    expect(essence(await reportRun(undefined, { log, checks, reader: false }))).toEqual(
      essence(first),
    );
  });

  test("reads nothing twice, and is not needed on another machine", async () => {
    const [log, laptop, fixed] = [await freshLog(), await freshLog(), reader()];
    const first = await runScenario(ines, { ...options, log, reader: fixed, trials: 2 });
    await rescoreRun(undefined, { log, checks, reader: fixed });
    expect(new Set(fixed.read.map((one) => JSON.stringify(one))).size).toBe(fixed.read.length);

    await copyRun(log, laptop);
    expect(essence(await reportRun(undefined, { log: laptop, checks }))).toEqual(essence(first));
  });

  test("has its answers merged with the shards", async () => {
    const [a, b, whole] = [await freshLog(), await freshLog(), await freshLog()];
    for (const [at, log] of [a, b].entries()) {
      const shard = { index: at + 1, count: 2 };
      await runScenario(ines, { ...options, log, reader: reader(), trials: 2, shard });
    }
    await mergeLogs([a, b], whole);
    expect(rowOf(await reportRun(undefined, { log: whole, checks })).decidedBy).toBe("reader");
  });

  test("that is stopped leaves the run to be resumed, with its name", async () => {
    const [log, stop] = [await freshLog(), new AbortController()];
    const { signal } = stop;
    const cut = await runScenario(ines, {
      ...options,
      log,
      signal,
      reader: reader(() => stop.abort()),
    });
    expect([cut.stopped, rowOf(cut).unsure]).toEqual([{ reason: "interrupted" }, true]);

    const again = { log, checks, target: options.target };
    await expect(resumeRun(undefined, again)).rejects.toThrow('had the reader "fixed"');
    expect((await resumeRun(undefined, { ...again, reader: reader() })).verdict).toBe("fail");
  });
});

test("a stop during a long scoring ends it", async () => {
  const [log, stop] = [await freshLog(), new AbortController()];
  await runScenario(ines, { ...options, log, trials: 40 });
  let scored = 0;
  const slow = defineCheck({
    id: "slow",
    run() {
      scored += 1;
      stop.abort();
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 200);
      return [];
    },
  });
  const scoring = reportRun(undefined, { log, checks: [slow], signal: stop.signal });
  await expect(scoring).rejects.toThrow("aborted");
  expect(scored).toBeLessThan(10);
});

test("a dry run counts the judge's calls", async () => {
  const judges = { rude: { question: "Is it rude?", per: "turn", samples: 2 } };
  const judgeOf = async (asked) =>
    (await estimateCalls(ines, { models: { judge: "j" }, trials: 3, rubric: asked })).judge;
  expect(await judgeOf({ judges, secondOpinion: false })).toEqual({ min: 36, max: 36 });
  const [auto, always] = [await judgeOf({}), await judgeOf({ secondOpinion: "always" })];
  expect(auto.min).toBeLessThan(auto.max);
  expect(always).toEqual({ min: auto.max, max: auto.max });
});

test("a reader places an opening that shares no word with its portion, for the rest of the sitting", async () => {
  const portion = (id, question, reference) => ({
    id,
    question,
    criteria: [{ id: `${id}-fact`, description: "Knows it", reference }],
  });
  const portions = [
    portion("drying", "How is velm dried?", "It hangs for 37 days."),
    portion("trade", "Where is velm sold?", "It goes to Quenlow."),
  ];
  const topic = { title: "Velm", prompt: "Explain velm.", portions };
  const scenario = {
    kind: "assessment",
    name: "velm",
    topic,
    students: ["good-student"],
    turns: 2,
  };
  async function heardWith(reader) {
    const heard = [];
    const target = {
      startAssessment: async () => ({ reply: "Who are the wholesalers?" }),
      send: async ({ message }) => ({ reply: heard.push(message) && "Go on." }),
    };
    await runScenario(scenario, { target, reader });
    return heard.map((message) => message.includes("Quenlow"));
  }
  const answer = async (questions) =>
    questions.map(({ text }) => ({ holds: text.includes("Quenlow"), sure: true, by: "reader" }));
  expect((await heardWith(false))[0]).toBe(false);
  expect(await heardWith({ name: "fixed", answer })).toEqual([true, true]);
});
