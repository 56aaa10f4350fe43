import { LogError, readConversation } from "@doubleblind/core";
import { describe, expect, test } from "vitest";
import {
  forkConversation,
  mergeLogs,
  replayRun,
  reportRun,
  rescoreRun,
  resumeRun,
  runScenario,
} from "../src/index.js";
import { essence, freshLog, obedientModel, watched } from "./fixtures.test-kit.js";

/** A log whose process dies just before or just after its nth append. */
function dyingAt(log, nth, when) {
  let appends = 0;
  return {
    ...log,
    async append(...args) {
      appends += 1;
      if (appends < nth || (appends === nth && when === "after")) await log.append(...args);
      if (appends >= nth) throw new LogError("The process died.");
    },
  };
}

/** Crashes before or after each append in turn, resumes, and expects the unbroken run's result. */
export async function crashAtEveryAppend({ scenario, open, voice = obedientModel }, when) {
  const unbroken = voice();
  const expected = essence(await runScenario(scenario, { target: open().target, model: unbroken }));

  // The first append creates the run: before it there is nothing to resume.
  for (let nth = when === "before" ? 2 : 1; ; nth++) {
    const log = await freshLog();
    const { target, heard } = open();
    const model = voice();
    const crashed = await runScenario(scenario, {
      target,
      model,
      log: dyingAt(log, nth, when),
    }).then(
      () => false,
      (error) => error instanceof LogError || Promise.reject(error),
    );
    if (!crashed) return expect(nth).toBeGreaterThan(8);

    const result = await resumeRun(undefined, { log, target, model });
    expect(essence(result), `append ${nth}`).toEqual(expected);
    expect(model.requests.length - unbroken.requests.length).toBeLessThanOrEqual(
      when === "before" ? 1 : 0,
    );

    const keys = heard.map(({ idempotencyKey }) => idempotencyKey);
    const { idempotent } = await target.capabilities();
    expect(keys.length - new Set(keys).size).toBeLessThanOrEqual(idempotent ? 1 : 0);
  }
}

/**
 * What every kind of test must do. `scenario` has one conversation of at least two turns, `open`
 * makes a fresh target that answers alike every time, and `voice` a model that records its `requests`.
 */
export function testKind({ scenario, open, voice = obedientModel }) {
  const rowsOf = ({ conversations }) => conversations.map(({ checks }) => checks);
  const run = async (options) => {
    const log = await freshLog();
    return { log, result: await runScenario(scenario, { target: open(), log, ...options }) };
  };

  describe(`kind: ${scenario.kind}`, () => {
    test.each([
      ["before", "idempotent"],
      ["after", "idempotent"],
      ["before", "unsafe to resend to"],
      ["after", "unsafe to resend to"],
    ])("ends the same after a crash %s every append, target %s", (when, sort) => {
      const capabilities = { idempotent: sort === "idempotent" };
      return crashAtEveryAppend(
        { scenario, voice, open: () => watched(open(), capabilities) },
        when,
      );
    });

    test("a fork keeps its turns, and ends as its source did", async () => {
      const { log, result } = await run();
      const [{ id }] = result.conversations;
      const fork = await forkConversation(id, { log, target: open(), at: 1 });
      const { turns } = await readConversation(log, fork.conversations[0].id);
      expect(turns.slice(0, 2).map(({ inherited }) => inherited)).toEqual([true, undefined]);
      expect(rowsOf(fork)).toEqual(rowsOf(result));
    });

    test("a replay ends as its source did", async () => {
      const { log, result } = await run();
      expect(rowsOf(await replayRun(undefined, { log, target: open() }))).toEqual(rowsOf(result));
    });

    test("shards merge into the unsharded result", async () => {
      const shard = async (index) => (await run({ trials: 3, shard: { index, count: 2 } })).log;
      const log = await freshLog();
      const [{ runId }] = await mergeLogs([await shard(2), await shard(1)], log);
      const whole = await run({ trials: 3 });
      expect(essence(await reportRun(runId, { log }))).toEqual(essence(whole.result));
    });

    test("a rescore needs only the log", async () => {
      const { log, result } = await run();
      expect(essence(await reportRun(result.runId, { log }))).toEqual(essence(result));
      const rubric = { rules: { silent: { maxLength: 1 } } };
      const { conversations } = await rescoreRun(result.runId, { log, rubric });
      expect(conversations[0].verdict).toBe("fail");
      expect(conversations[0].checks.filter(({ id }) => id !== "silent")).toEqual(
        rowsOf(result)[0],
      );
    });
  });
}
