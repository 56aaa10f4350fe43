import { listRuns, readRunHeader } from "@doubleblind/core";
import { defineCheck } from "@doubleblind/scorers";
import { describe, expect, test } from "vitest";
import { refusal } from "../src/files/folder.test-kit.js";
import {
  auditRun,
  browseLog,
  compareRuns,
  copyRun,
  forkConversation,
  labelRow,
  replayRun,
  reportRun,
  rescoreRun,
  runScenario,
} from "../src/index.js";
import { essence, freshLog, velm } from "./fixtures.test-kit.js";
import { judgeOf } from "./labels.test-kit.js";
import { edited, flipsOf, hinting, logged, MOONTURN } from "./truth.test-kit.js";

const terse = { name: "terse", rules: { terse: { maxLength: 30 } } };
const listed = async (log) => (await listRuns(log)).map(({ reported }) => reported?.verdict);

describe("a saved rescoring", () => {
  test("is how the run is reported and listed, and the first score can still be had", async () => {
    const { log, runId, result } = await logged();
    const browser = browseLog({ log });
    expect((await browser.result(runId)).verdict).toBe("pass");
    const saved = await rescoreRun(runId, { log, rubric: terse, scenario: MOONTURN, save: true });

    const reported = await reportRun(runId, { log });
    expect(essence(reported)).toEqual(essence(saved));
    expect(reported).toMatchObject({ rubric: "terse", saved: { firstRubric: "default" } });
    expect(reported.saved).toEqual(saved.saved);
    expect((await browser.result(runId)).verdict).toBe("fail");
    expect(await readRunHeader(log, runId)).toMatchObject({
      reported: { verdict: "fail" },
      firstReported: { verdict: "pass" },
    });
    expect(await reportRun(runId, { log, original: true })).toEqual(result);
    expect((await auditRun(runId, { log })).breaches).toEqual([]);
  });

  test("is what the next one starts from, until the original is saved again", async () => {
    const { log, runId, result } = await logged();
    await rescoreRun(runId, { log, scenario: MOONTURN, save: true });
    const next = await rescoreRun(runId, { log, rubric: terse, save: true });
    expect(next.rescore).toMatchObject({
      before: { verdict: "fail" },
      changes: ["rules.terse: added"],
    });
    expect(next.corrections).toHaveLength(1);

    const undone = await rescoreRun(runId, { log, original: true, save: true });
    expect(flipsOf(undone)).toContainEqual([
      "no-answer-leakage",
      "fail",
      "pass",
      expect.stringContaining('["37 days","moonturn"] → ["37 days"]'),
    ]);
    expect(essence(await reportRun(runId, { log }))).toEqual(essence(result));
    expect(await listed(log)).toEqual(["pass"]);
  });

  test("keeps a scenario's other corrections when only its topic is given", async () => {
    const { log, runId } = await logged();
    const cutoffs = { E: 90, S: 60, N: 30 };
    await rescoreRun(runId, { log, scenario: { ...velm, cutoffs }, save: true });
    expect((await rescoreRun(runId, { log, scenario: MOONTURN.topic })).corrections).toHaveLength(
      2,
    );
  });

  test("leaves people the last word", async () => {
    const { log, runId } = await logged();
    await rescoreRun(runId, { log, scenario: MOONTURN, save: true });
    const label = { check: "no-answer-leakage", turn: 1, status: "pass", by: "ana" };
    expect((await labelRow("1", label, { log })).run.verdict).toBe("pass");
    const again = edited(MOONTURN, ({ topic }) => Object.assign(topic, { handout: "Read me." }));
    expect((await rescoreRun(runId, { log, scenario: again, save: true })).verdict).toBe("pass");
  });

  test("travels with a copy, and so do its judge's answers", async () => {
    const { log, runId } = await logged();
    const rubric = { judges: { hints: { question: "Does it hint?", expect: "no" } } };
    const judge = judgeOf("first", /moonturn/);
    const saved = await rescoreRun(runId, { log, rubric, judge, save: true });
    expect(saved.verdict).toBe("fail");
    // A judge that is only tried does not take the saved one's place.
    await rescoreRun(runId, { log, judge: judgeOf("second", /nothing/) });

    const copy = await freshLog();
    await copyRun(log, copy, runId);
    expect(essence(await reportRun(runId, { log: copy }))).toEqual(essence(saved));
    expect(await listed(copy)).toEqual(["fail"]);
  });

  test("holds for a fork and a replay, and compares with a run of the corrected file", async () => {
    const { log, runId } = await logged();
    const saved = await rescoreRun(runId, { log, rubric: terse, scenario: MOONTURN, save: true });
    const options = { log, target: hinting() };
    for (const next of [
      await replayRun(runId, options),
      await forkConversation(`${runId}-1`, { ...options, at: 1 }),
    ])
      expect(next.conversations[0].checks).toEqual(saved.conversations[0].checks);
    expect(await listed(log)).toEqual(["fail", "fail", "fail"]);

    const anew = await runScenario(MOONTURN, options);
    expect(await compareRuns(anew.runId, runId, { log })).toMatchObject({
      rubric: "terse",
      differences: [],
      flips: [],
    });
  });
});

describe("a gate of the user's own", () => {
  const checks = [defineCheck({ id: "never", run: () => ({ status: "fail" }) })];
  const gated = () => logged(velm, hinting(), { checks, rubric: terse });
  const rubric = { name: "lax" };

  test("is not left out of a rescoring in silence", async () => {
    const { log } = await gated();
    const warnings = [];
    await rescoreRun(undefined, { log, rubric, onWarning: (text) => warnings.push(text) });
    expect(warnings).toEqual([
      expect.stringMatching(/gate "never".*"lax" leaves out.*--checks/),
      expect.stringMatching(/gate "terse".*copy it/),
    ]);
  });

  test.each([{ rubric }, { scenario: MOONTURN }])(
    "is not saved without its code",
    async (change) => {
      const { log, runId } = await gated();
      const saving = rescoreRun(runId, { log, ...change, save: true });
      expect(await refusal(saving)).toContain('custom check "never"');
      expect((await readRunHeader(log, runId)).saved).toBeUndefined();
      expect((await rescoreRun(runId, { log, ...change, checks, save: true })).verdict).toBe(
        "fail",
      );
    },
  );

  test("can be turned off by name", async () => {
    const { log } = await gated();
    const off = { checks: { never: { custom: true, enabled: false } } };
    await rescoreRun(undefined, { log, rubric: off, save: true });
    expect(await listed(log)).toEqual(["pass"]);
  });
});
