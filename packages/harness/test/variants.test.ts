import { setTimeout as sleep } from "node:timers/promises";
import { listRuns } from "@doubleblind/core";
import { expect, it } from "vitest";
import {
  compareRuns,
  compareVariants,
  estimateCalls,
  resumeRun,
  runVariants,
} from "../src/index.js";
import { companion, essence, freshLog, ines, velm } from "./fixtures.test-kit.js";

const deaf = () => companion({}, { send: async () => ({ reply: "Hello." }) }).target;
const chatty = async () => "Hello.";

it("holds the same conversations with each target, and compares each with the first", async () => {
  const log = await freshLog();
  const [a, b] = [companion(), companion()];
  const targets = { old: a.target, same: b.target, deaf: deaf() };
  const { results, comparison } = await runVariants(ines, { targets, log, label: "pr", trials: 8 });

  expect(results.map(({ label }) => label)).toEqual(["pr-old", "pr-same", "pr-deaf"]);
  expect(essence(results[1])).toEqual(essence(results[0]));
  const said = ({ heard }) => heard.map(({ message }) => message).sort();
  expect(said(b)).toEqual(said(a));
  expect(comparison.verdict).toBe("regression");
  expect(comparison.reason).toMatch(/^Worse than pr-old: pr-deaf\./);
  const recall = comparison.variants.map(({ checks }) => checks.find(({ id }) => id === "recall"));
  expect(recall.map(({ change }) => change?.difference)).toEqual([undefined, 0, -1]);
  expect(await compareVariants(["pr-old", "pr-same", "pr-deaf"], { log })).toEqual(comparison);

  const alone = await compareRuns("pr-old", "pr-same", { log });
  expect(comparison.comparisons[0].passRate.interval[1]).toBeGreaterThan(
    alone.passRate.interval[1],
  );
  expect(alone.variants).toHaveLength(2);
  await expect(compareVariants(["pr-old", "pr-same", "pr-old"], { log })).rejects.toThrow("twice");
});

it("shares one budget and one concurrency, leaves pairs when it stops, and can be resumed", async () => {
  const log = await freshLog();
  let [calls, busy, most] = [0, 0, 0];
  const send = async () => {
    calls += 1;
    most = Math.max(most, ++busy);
    await sleep(1);
    busy -= 1;
    return { reply: "Hello." };
  };
  const target = { send, capabilities: async () => ({ volatile: false }) };
  const options = { targets: { a: target, b: target }, trials: 4, concurrency: 2 };
  const whole = (await estimateCalls(ines, options)).calls.target.max;
  const maxCalls = Math.round(whole * 0.7);
  const { results, comparison } = await runVariants(ines, {
    ...options,
    log,
    budget: { maxCalls },
  });

  expect([calls, most]).toEqual([maxCalls, 2]);
  expect(results[1].stopped.reason).toBe("budget");
  expect(comparison.comparisons[0].pairs).toBe(2);
  for (const name of ["a", "b"]) await resumeRun(name, { log, target });
  expect(calls).toBe(whole);
  expect((await compareRuns("a", "b", { log })).pairs).toBe(4);
});

it("counts the judge's calls in that budget", async () => {
  let [sent, judged] = [0, 0];
  const saying = (word) => async () => `${word} ${++sent}`;
  const judge = {
    name: "judge",
    complete: async () => ({ text: `{"verdict":"yes","reason":"${++judged}"}`, finish: "stop" }),
  };
  const options = {
    targets: { a: saying("Hello"), b: saying("Hi") },
    rubric: { secondOpinion: "always" },
    models: { judge },
  };
  const maxCalls = (await estimateCalls(ines, options)).calls.target.max + 3;
  await runVariants(ines, { ...options, budget: { maxCalls } });
  expect(judged).toBeGreaterThan(0);
  expect(sent + judged).toBe(maxCalls);
});

it("calls and logs nothing if any target cannot be opened", async () => {
  const log = await freshLog();
  const { target, heard } = companion();
  const run = (targets) => runVariants(ines, { targets, log });
  await expect(run({ a: target, b: "missing.yaml" })).rejects.toThrow("missing.yaml");
  await expect(run({ a: target })).rejects.toThrow("at least two");
  expect([heard, await listRuns(log)]).toEqual([[], []]);
});

it("gives every target only the scenarios that all can take, in the order of a Map", async () => {
  const targets = new Map([
    ["2", chatty],
    ["1", "companion"],
  ]);
  const { results } = await runVariants([ines, velm], { targets });
  expect(results.map(({ label, scenarios }) => [label, scenarios.length])).toEqual([
    ["2", 1],
    ["1", 1],
  ]);
});
