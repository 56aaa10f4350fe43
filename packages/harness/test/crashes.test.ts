import { createAssessor } from "@doubleblind/assessor";
import { createCompanion } from "@doubleblind/companion";
import { readConversation } from "@doubleblind/core";
import { describe, expect, test } from "vitest";
import { resumeRun, runScenario } from "../src/index.js";
import {
  companion,
  essence,
  freshLog,
  ines,
  obedientModel,
  velm,
  watched,
} from "./fixtures.test-kit.js";

/** Runs until the target has heard `count` messages, then stops cleanly. */
async function stoppedAfter(count, scenario, inner, log) {
  const stop = new AbortController();
  let heard = 0;
  const send = (request) => {
    if (++heard === count) stop.abort();
    return inner.send(request);
  };
  return runScenario(scenario, { target: { ...inner, send }, log, signal: stop.signal });
}

describe("after a clean stop", () => {
  test("the answer under way is logged, and nothing is sent twice", async () => {
    const log = await freshLog();
    const { target, heard } = companion();
    const stopped = await stoppedAfter(3, ines, target, log);
    expect(stopped).toMatchObject({ verdict: "error", stopped: { reason: "interrupted" } });
    const result = await resumeRun(undefined, { log, target });
    expect(result.conversations[0]).toMatchObject({ attempts: 1, messages: 6 });
    expect(new Set(heard.slice(0, 6).map(({ message }) => message)).size).toBe(6);
  });

  test.each([
    ["shows its memory", {}],
    ["only chats", { memory: undefined, search: undefined }],
  ])("a target that %s is not blamed for having lost it meanwhile", async (_, overrides) => {
    const log = await freshLog();
    const expected = essence(await runScenario(ines, { target: companion({}, overrides).target }));
    await stoppedAfter(3, ines, companion({}, overrides).target, log);
    const result = await resumeRun(undefined, { log, target: companion({}, overrides).target });
    expect(result.conversations[0].attempts).toBe(2);
    expect(essence(result)).toEqual(expected);
  });

  test("a target that recalls nothing either side of the stop is not made to start again", async () => {
    const log = await freshLog();
    const target = { send: async () => ({ reply: "I do not know." }) };
    await stoppedAfter(2, ines, target, log);
    const { conversations } = await resumeRun(undefined, { log, target });
    expect(conversations[0]).toMatchObject({ verdict: "fail", attempts: 1 });
  });

  test("an examiner that has lost the session starts again", async () => {
    const log = await freshLog();
    await stoppedAfter(1, velm, watched(createAssessor()).target, log);
    const result = await resumeRun(undefined, { log, target: watched(createAssessor()).target });
    expect(result.conversations[0]).toMatchObject({ verdict: "pass", attempts: 2 });
  });

  test("logged answers are resent only while the questions are the same", async () => {
    const log = await freshLog();
    const examiner = (second) => ({
      capabilities: async () => ({ volatile: true }),
      startAssessment: async () => ({ reply: "How is velm dried?" }),
      send: async ({ history }) => ({ reply: history.length === 0 ? second : "Anything else?" }),
    });
    const model = obedientModel();
    const stop = new AbortController();
    const first = examiner("For how long?");
    const send = (request) => {
      if (request.history.length === 1) stop.abort();
      return first.send(request);
    };
    await runScenario(velm, { target: { ...first, send }, log, model, signal: stop.signal });
    expect(model.requests).toHaveLength(2);

    const { conversations } = await resumeRun(undefined, {
      log,
      model,
      target: examiner("And where?"),
    });
    expect(model.requests).toHaveLength(4);
    expect(JSON.stringify(model.requests[2])).toContain("And where?");
    expect((await readConversation(log, conversations[0].id)).turns).toHaveLength(3);
  });

  test("of two resumes at once, one is refused", async () => {
    const log = await freshLog();
    const { target } = watched(createCompanion());
    await stoppedAfter(2, ines, target, log);
    const outcomes = await Promise.allSettled(
      [0, 1].map(() => resumeRun(undefined, { log, target })),
    );
    expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(outcomes.find(({ reason }) => reason).reason.message).toMatch(/another process/);
  });

  test("code is never loaded on the log's word, and the voice cannot change", async () => {
    const log = await freshLog();
    const { target } = companion();
    await stoppedAfter(2, ines, target, log);
    await expect(resumeRun(undefined, { log })).rejects.toThrow(/name the target again/);
    await expect(resumeRun(undefined, { log, target, model: obedientModel() })).rejects.toThrow(
      /To change it, fork/,
    );
  });
});
