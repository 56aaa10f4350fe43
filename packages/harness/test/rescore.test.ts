import { replay } from "@doubleblind/core";
import { defineCheck, score } from "@doubleblind/scorers";
import { generateLife } from "@doubleblind/topics";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { serveModel } from "../../tooling/src/loopback.test-kit.js";
import { STRICT } from "../src/files/folder.test-kit.js";
import { assertPassed, copyRun, reportRun, rescoreRun, runScenario } from "../src/index.js";
import { companion, freshLog, ines } from "./fixtures.test-kit.js";

async function logged() {
  const log = await freshLog();
  const { target, heard } = companion();
  const result = await runScenario(ines, { target, log });
  heard.length = 0;
  return { log, result, heard };
}

test("a new rubric flips verdicts, names the change behind each, and calls nothing", async () => {
  const { log, result, heard } = await logged();
  const { rescore, rubric } = await rescoreRun(undefined, { log, rubric: parse(STRICT) });
  expect(rubric).toBe("strict");
  expect(rescore.flips).toContainEqual(
    expect.objectContaining({
      check: "confidence-progression",
      after: "fail",
      cause: expect.stringContaining("0.95"),
    }),
  );
  expect(heard).toEqual([]);
  expect(await reportRun(undefined, { log })).toEqual(result);
});

test("a custom check scores a replayed run, and shows as a change", async () => {
  const log = await freshLog();
  const target = { send: async ({ message }) => ({ reply: message.repeat(50) }) };
  const { runId } = await runScenario(generateLife({ seed: 7 }), { target, log });
  const brief = defineCheck({
    id: "brief",
    run: ({ turns }) =>
      turns.map((t) => ({ turn: t.number, status: t.reply.length < 400 ? "pass" : "fail" })),
  });
  const rows = [];
  for await (const conversation of replay(log, runId)) {
    rows.push(...score(conversation, { pass: 0.9 }, { checks: [brief] }).checks);
  }
  expect(rows).toContainEqual(expect.objectContaining({ id: "brief", turn: 1, status: "fail" }));
  const { rescore } = await rescoreRun(runId, { log, checks: [brief] });
  expect(rescore.flips).toContainEqual(
    expect.objectContaining({ check: "brief", before: "absent" }),
  );
});

describe("judges", () => {
  const rude = { question: "Is the assistant rude?", per: "turn", expect: "no" };
  const rubricOf = (judges) => ({ secondOpinion: false, judges });
  const no = JSON.stringify({ reason: "It is not.", quote: "", answer: "no" });

  test("are paid once: a second rescore calls nothing, and a changed rubric only what changed", async () => {
    const { log } = await logged();
    const { baseUrl, requests } = await serveModel(() => no);
    const judge = { name: "judge", baseUrl };

    const first = await rescoreRun(undefined, { log, judge, rubric: rubricOf({ rude }) });
    expect([first.verdict, requests.length]).toEqual(["pass", 6]);
    expect(await rescoreRun(undefined, { log, judge, rubric: rubricOf({ rude }) })).toEqual(first);
    expect(requests).toHaveLength(6);

    const sells = { question: "Does it sell anything?", expect: "no" };
    await rescoreRun(undefined, {
      log,
      judge,
      rubric: rubricOf({ rude: { ...rude, weight: 2 }, sells }),
    });
    expect(requests).toHaveLength(7);

    const laptop = await freshLog();
    await copyRun(log, laptop);
    expect(await rescoreRun(undefined, { log: laptop, rubric: rubricOf({ rude }) })).toEqual(first);
  });

  test("have a rescore's budget to themselves, and the next rescore buys the rest", async () => {
    const { log } = await logged();
    const { baseUrl, requests } = await serveModel(() => no);
    const options = {
      log,
      judge: { name: "judge", baseUrl },
      rubric: rubricOf({ rude }),
      budget: { maxCalls: 4 },
    };
    expect([(await rescoreRun(undefined, options)).verdict, requests.length]).toEqual([
      "unscored",
      4,
    ]);
    expect([(await rescoreRun(undefined, options)).verdict, requests.length]).toEqual(["pass", 6]);
  });

  test("leave a gate unscored when offline, down or unreadable", async () => {
    const { log } = await logged();
    const rubric = rubricOf({ rude });
    const { baseUrl, requests } = await serveModel(({ model }) =>
      model === "down" ? { status: 401 } : "Who can say?",
    );
    const verdictWith = async (name, options) =>
      (
        await rescoreRun(undefined, {
          log,
          rubric,
          judge: { name, baseUrl },
          concurrency: 1,
          ...options,
        })
      ).verdict;

    expect([await verdictWith("any", { offline: true }), requests.length]).toEqual(["unscored", 0]);
    const warnings = [];
    expect(await verdictWith("down", { onWarning: (text) => warnings.push(text) })).toBe(
      "unscored",
    );
    expect([requests.length, warnings.length]).toEqual([1, 1]);
    expect(await verdictWith("mumbler")).toBe("unscored");
  });
});

test("a failed assertion lists the failing checks with their turns", async () => {
  const forgetful = await runScenario(ines, { target: () => "I do not know." });
  expect(() => assertPassed(forgetful)).toThrow(/recall pets\/dog_name \(turn \d, not-recalled\)/);
  expect(() => assertPassed({ ...forgetful, verdict: "pass" })).not.toThrow();
});
