import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { replay } from "@doubleblind/core";
import { openLog } from "@doubleblind/core/sqlite";
import { findRun, runScenario } from "@doubleblind/harness";
import { afterAll, expect, it } from "vitest";
import { cellsOf } from "./figure.js";
import { measure } from "./process.js";
import { startServer } from "./server.js";
import { assertAllScored, lives, logOf } from "./workload.js";

const folder = await mkdtemp(join(tmpdir(), "speed-"));
afterAll(() => rm(folder, { recursive: true }));

it("has drafts that pass the guards, and that trials seldom share", async () => {
  const log = await openLog(await logOf(10, folder));
  const turns = [];
  for await (const one of replay(log, (await findRun(log)).id)) turns.push(...one.turns);
  await log.close();
  expect(turns.filter((turn) => turn.source === "model" && !turn.rejected[0])).toHaveLength(100);
  expect(new Set(turns.map(({ message }) => message)).size).toBeGreaterThan(90);
});

it("refuses a run whose conversations broke off", async () => {
  const path = join(folder, "broken.db");
  const log = await openLog(path);
  await runScenario(lives(1), { log, target: { send: () => Promise.reject(new Error("down")) } });
  await log.close();
  await expect(assertAllScored(path)).rejects.toThrow("Only 0 of 1");
});

it("gives the floor the answer that the run got", async () => {
  const server = await startServer(0);
  const memory = (headers = {}) =>
    fetch(`${server.origin}/memory?userId=u`, { headers }).then((answer) => answer.text());
  const before = await memory();
  const body = JSON.stringify({ userId: "u", sessionId: "s", message: "I live in Leeds." });
  await fetch(`${server.origin}/chat`, { method: "POST", body });
  expect(await memory()).toContain("Leeds");
  expect(await memory({ "x-recorded-call": "0" })).toBe(before);
  expect(server.calls).toHaveLength(3);
  await server.close();
});

it("measures a child's own memory, and refuses one that failed", async () => {
  const idle = await measure(["--eval", "0"], folder);
  const busy = await measure(["--eval", "Buffer.alloc(100 << 20, 1)"], folder);
  expect(busy.peak - idle.peak).toBeGreaterThan(90);
  await expect(measure(["--eval", "throw 'broken'"], folder)).rejects.toThrow("broken");
});

it("holds a ratio, or else the figure itself, to its goal", () => {
  expect(cellsOf({ work: "", unit: "s", measured: 8, floor: 5, goal: 1.5 }).slice(3)).toEqual([
    "1.60x",
    "1.5x: missed",
  ]);
  expect(cellsOf({ work: "", unit: "MiB", measured: 250, goal: 300 }).at(-1)).toBe("300 MiB: met");
});
