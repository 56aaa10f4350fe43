import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { readRunHeader } from "@doubleblind/core";
import { addAmendments, amend, readAmendments } from "@doubleblind/core/internal";
import { expect, test } from "vitest";
import { scratch } from "../../tooling/src/loopback.test-kit.js";
import { copyRun, exportRun, mergeLogs, runScenario } from "../src/index.js";
import { refreshScore } from "../src/scoring/note-score.js";
import { freshLog, ines } from "./fixtures.test-kit.js";

const said = (by) => ({
  type: "label.withdrawn",
  data: { id: randomUUID(), by, row: { conversation: 1, check: "recall" } },
});
const authors = async (log, runId) =>
  (await readAmendments(log, runId)).flatMap(({ data }) => data.by ?? []);

test("writers who amend a run at once lose nothing", async () => {
  const path = join(scratch(), "log.db");
  const logs = [await freshLog(path), await freshLog(path)];
  const names = [..."abcdefgh"];
  await Promise.all(names.map((by, n) => amend(logs[n % 2], "r", [said(by)])));
  expect((await authors(logs[0], "r")).toSorted()).toEqual(names);
});

test("an amendment comes after those that its writer saw, whatever their clock said", async () => {
  const log = await freshLog();
  await addAmendments(log, "r", [{ ...said("early"), at: "2999-01-01T00:00:00.000Z" }]);
  await amend(log, "r", [said("later"), said("last")]);
  expect(await authors(log, "r")).toEqual(["early", "later", "last"]);
});

test("copies that were amended apart merge to the same, and export it", async () => {
  const [here, there] = [await freshLog(), await freshLog()];
  const { runId, verdict } = await runScenario(ines, { target: "companion", log: here });
  await copyRun(here, there);
  for (const [by, log] of Object.entries({ here, there })) {
    await amend(log, runId, [said(by)]);
    expect((await readRunHeader(log, runId)).reported).toBeUndefined();
    await refreshScore(log, runId);
  }
  await mergeLogs([here], there);
  await mergeLogs([there], here);

  expect(await readAmendments(here, runId)).toEqual(await readAmendments(there, runId));
  expect(await readRunHeader(here, runId)).toMatchObject({ amendments: 2, reported: { verdict } });
  expect((await copyRun(here, there)).added).toBe(0);
  const types = [];
  for await (const { type } of exportRun(here)) types.push(type);
  expect(types.filter((type) => type === "label.withdrawn")).toHaveLength(2);
});

test("the amendments of shards go to the run that joins them", async () => {
  const logs = [await freshLog(), await freshLog()];
  for (const [n, log] of logs.entries()) {
    const shard = { index: n + 1, count: 2 };
    const { runId } = await runScenario(ines, { target: "companion", trials: 2, log, shard });
    await amend(log, runId, [said(`shard ${n + 1}`)]);
    await refreshScore(log, runId);
  }
  const log = await freshLog();
  const [{ runId }] = await mergeLogs(logs, log);
  expect(await authors(log, runId)).toEqual(["shard 1", "shard 2"]);
  const { verdicts } = (await readRunHeader(log, runId)).reported;
  expect(verdicts.pass + verdicts.fail).toBe(2);
});
