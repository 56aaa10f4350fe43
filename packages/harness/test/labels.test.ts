import { listRuns, readConversation, readLabelHistory, readLabels } from "@doubleblind/core";
import { defineCheck, score } from "@doubleblind/scorers";
import { expect, test } from "vitest";
import {
  conversationDetail,
  copyRun,
  exportRun,
  labelRow,
  mergeLogs,
  reportRun,
  rescoreRun,
  runScenario,
} from "../src/index.js";
import { freshLog, ines } from "./fixtures.test-kit.js";
import { runSorry, saying } from "./labels.test-kit.js";

const SORRY = { check: "no-sorry", turn: 2, by: "ana" };
const listed = async (log) => (await listRuns(log)).at(-1).reported?.verdict;
const rowsOf = ({ checks }, id) => checks.filter((row) => row.id === id);

test("a label overrules a row, and the verdict follows everywhere", async () => {
  const log = await freshLog();
  const { runId, verdict } = await runSorry(log);
  expect(verdict).toBe("fail");
  const outcome = await labelRow("1", { ...SORRY, status: "pass", reason: "A joke." }, { log });

  expect(outcome).toMatchObject({ before: "fail", result: { verdict: "pass" } });
  expect(outcome.result.checks.find((row) => row.labelled)).toMatchObject({
    turn: 2,
    status: "pass",
    decidedBy: "person",
    reason: "Labelled pass by ana: A joke.",
    labelled: { by: "ana", reason: "A joke.", was: "fail", at: expect.stringMatching(/^\d{4}-/) },
  });
  expect([outcome.run.verdict, await listed(log)]).toEqual(["pass", "pass"]);
  expect((await reportRun(runId, { log })).verdict).toBe("pass");
  expect((await conversationDetail("1", { log })).result.verdict).toBe("pass");
  expect((await reportRun(runId, { log, labels: false })).verdict).toBe("fail");

  const rubric = { rules: { "no-sorry": { notPattern: "Sorry" } } };
  const conversation = await readConversation(log, `${runId}-1`);
  expect(score(conversation, rubric, { labels: await readLabels(log, runId) }).verdict).toBe(
    "pass",
  );
});

test("a label survives another rubric", async () => {
  const log = await freshLog();
  await runSorry(log);
  await labelRow("1", { ...SORRY, status: "fail" }, { log });
  const rubric = { rules: { "no-sorry": { notPattern: "Regrettably" } } };
  const { verdict, rescore } = await rescoreRun(undefined, { log, rubric });
  expect([verdict, rescore.flips]).toEqual(["fail", []]);
  expect((await rescoreRun(undefined, { log, rubric, labels: false })).verdict).toBe("pass");
});

test("a label is replaced and withdrawn, with its history kept", async () => {
  const log = await freshLog();
  const { runId } = await runSorry(log);
  const verdicts = [];
  for (const status of ["pass", "fail", "pass", "withdrawn"]) {
    await labelRow("1", { ...SORRY, status }, { log });
    verdicts.push([await listed(log), (await readLabels(log, runId)).length]);
  }
  expect(verdicts.join(" ")).toBe("pass,1 fail,1 pass,1 fail,0");
  const history = await readLabelHistory(log, runId);
  expect(history.map(({ status }) => status)).toEqual(["pass", "fail", "pass", "withdrawn"]);
  await expect(labelRow("1", { ...SORRY, status: "withdrawn" }, { log })).rejects.toThrow(
    'has no label of "no-sorry"',
  );
});

test("labels travel with a copy, an export and the merge of shards", async () => {
  const shards = [await freshLog(), await freshLog()];
  for (const [n, log] of shards.entries()) {
    await runSorry(log, { trials: 2, shard: { index: n + 1, count: 2 } });
    await labelRow(String(n + 1), { ...SORRY, status: "pass" }, { log });
  }
  const [merged, log] = [await freshLog(), await freshLog()];
  await mergeLogs(shards, merged);
  await copyRun(merged, log);
  expect([await listed(log), (await reportRun(undefined, { log })).verdict]).toEqual([
    "pass",
    "pass",
  ]);
  const labelled = [];
  for await (const { type, data } of exportRun(log))
    if (type === "row.labelled") labelled.push(data.row.conversation);
  expect(labelled).toEqual([1, 2]);
});

/** A check whose rows are those that the rubric gives it. */
const scripted = (rows) => [defineCheck({ id: "scripted", run: () => rows })];
const fault = (subject, turn) => ({ status: "fail", subject, turn });
const passing = (subject, turn) => ({ status: "pass", subject, turn });

test.each([
  ["its turn moves", [fault("a", 1)], { status: "pass" }, [fault("a", 4)], "a pass person"],
  ["it merges into a pass", [fault("a", 1)], { status: "fail" }, [passing()], "a fail person"],
  ["it is no fault either way", [fault("a", 1)], { status: "pass" }, [passing()], " pass rule"],
  [
    "a pass splits into faults",
    [passing()],
    { status: "pass" },
    [fault("a", 1), fault("b", 1)],
    "a pass person,b pass person",
  ],
  [
    "another fault has its subject",
    [fault("a", 1), fault("a", 2)],
    { status: "pass", turn: 1 },
    [fault("a", 2)],
    "a fail rule",
  ],
  [
    "it has a twin",
    [fault("a", 1), fault("a", 1)],
    { status: "pass", nth: 2 },
    [fault("a", 1), fault("a", 1)],
    "a fail rule,a pass person",
  ],
])("a label follows its row when %s", async (_, then, label, now, expected) => {
  const log = await freshLog();
  await runScenario(ines, { log, target: saying(), checks: scripted(then) });
  await labelRow("1", { check: "scripted", ...label }, { log, checks: scripted(then) });
  const options = { log, checks: scripted(now) };
  const { result } = await conversationDetail("1", options);
  const rows = rowsOf(result, "scripted").map(
    (row) => `${row.subject ?? ""} ${row.status} ${row.decidedBy}`,
  );
  expect(rows.join()).toBe(expected);

  const withdrawn = await labelRow("1", { check: "scripted", status: "withdrawn" }, options);
  expect(withdrawn.result.checks.filter((row) => row.labelled)).toEqual([]);
});

test("a run is not listed under a verdict that lacks its custom check", async () => {
  const log = await freshLog();
  const checks = scripted([passing()]);
  await runSorry(log, { checks });
  expect((await labelRow("1", { ...SORRY, status: "pass" }, { log })).run).toBeUndefined();
  await expect(labelRow("1", { check: "scripted", status: "pass" }, { log })).rejects.toThrow(
    "is a custom check",
  );
  await labelRow("1", { ...SORRY, status: "pass" }, { log, checks });
  expect(await listed(log)).toBe("pass");
});

test("a label that names no one row is refused, with the choices", async () => {
  const log = await freshLog();
  const { runId } = await runSorry(log);
  const refusals = [
    [{ check: "recal" }, 'Did you mean "recall"?'],
    [{ check: "recall" }, /Say which:.*--subject "pets\/dog_name" --turn 2 \(pass\)/s],
    [{ check: "no-sorry", turn: 99 }, /no such row.*--turn 2 \(fail\)/s],
    [{ ...SORRY, status: "warn" }, "status"],
    [{ ...SORRY, reson: "x" }, 'Did you mean "reason"?'],
  ];
  for (const [label, message] of refusals)
    await expect(labelRow("1", { status: "pass", ...label }, { log })).rejects.toThrow(message);
  expect(await readLabelHistory(log, runId)).toEqual([]);
});
