import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";
import { afterAll, describe, expect, it } from "vitest";
import { describeLog, event } from "./log/contract.test-kit.js";
import { scratchPath, startChild } from "./sqlite/scratch.test-kit.js";
import { openLog } from "./sqlite.js";

const folder = mkdtempSync(join(tmpdir(), "doubleblind-log-"));
afterAll(() => rmSync(folder, { recursive: true }));

describeLog("SQLite", (store) => openLog(join(folder, `${store}.db`)));

/** A frame of the write-ahead log that ends a transaction holds the database's size. */
function commitsIn(path) {
  const wal = readFileSync(`${path}-wal`);
  let commits = 0;
  for (let frame = 32; frame < wal.length; frame += 24 + wal.readUInt32BE(8)) {
    if (wal.readUInt32BE(frame + 4) > 0) commits++;
  }
  return commits;
}

describe("the SQLite log", () => {
  it("creates its folder", async () => {
    const path = join(dirname(scratchPath()), "new", "folder", "log.db");
    await (await openLog(path)).close();
    expect(existsSync(path)).toBe(true);
  });

  it("keeps events and locks in memory", async () => {
    const log = await openLog(":memory:");
    await log.append("a", 0, [event()]);
    expect(await log.read("a")).toHaveLength(1);
    expect(await log.lock("run/1")).toBeTypeOf("function");
    expect(await log.lock("run/1")).toBeUndefined();
    await log.close();
  });

  it.each(["UPDATE events SET data = '2'", "DELETE FROM events"])("refuses %s", async (sql) => {
    const path = scratchPath();
    const log = await openLog(path);
    await log.append("a", 0, [event(1)]);
    const db = new Database(path);
    expect(() => db.exec(sql)).toThrow("events are append-only");
    db.close();
    expect(await log.read("a")).toMatchObject([{ data: 1 }]);
    await log.close();
  });

  it("commits fifty conversations' appends at once", async () => {
    const path = scratchPath();
    const log = await openLog(path);
    const before = commitsIn(path);
    await Promise.all(Array.from({ length: 50 }, (_, n) => log.append(`c/${n}`, 0, [event()])));
    expect(commitsIn(path) - before).toBe(1);
    await log.append("c/0", 1, [event()]);
    expect(commitsIn(path) - before).toBe(2);
    expect(await log.streams("c/")).toHaveLength(50);
    await log.close();
  });
});

describe("the SQLite log, across processes", () => {
  it("is read while it is written, and loses nothing acknowledged to kill -9", async () => {
    const path = scratchPath();
    const writer = startChild("write", path);
    await writer.next();

    const reader = await openLog(path, { readOnly: true });
    for (let round = 0; round < 20; round++) {
      const acknowledged = await writer.next();
      const { length } = await reader.read("a");
      expect(length).toBeGreaterThanOrEqual(acknowledged);
      expect(length % 3).toBe(0);
    }
    await reader.close();
    await writer.kill();
    const acknowledged = (await writer.last()) ?? 63;

    const log = await openLog(path);
    const events = await log.read("a");
    expect(events.length).toBeGreaterThanOrEqual(acknowledged);
    expect(events.length % 3).toBe(0);
    expect(events.every(({ seq, data }, index) => seq === index + 1 && data.n === seq)).toBe(true);
    await log.append("a", events.length, [event()]);
    await log.close();
  });

  it("holds a lock against other processes until its own dies", async () => {
    const path = scratchPath();
    const holder = startChild("write", path);
    await holder.next();
    const log = await openLog(path);
    expect(await log.lock("run/1")).toBeUndefined();
    await holder.kill();
    expect(await log.lock("run/1")).toBeTypeOf("function");
    await log.close();
  });

  it("is created by several at once, and gives each place to one of them", async () => {
    const path = scratchPath();
    const racers = [1, 2, 3].map(() => startChild("race", path));
    await Promise.all(racers.map((racer) => racer.next()));
    for (const racer of racers) racer.go();
    const won = await Promise.all(racers.map((racer) => racer.last()));

    const log = await openLog(path);
    const events = await log.read("a");
    await log.close();
    expect(events).toHaveLength(30);
    expect(won).toEqual(
      racers.map(({ pid }) => events.filter(({ data }) => data === pid).map(({ seq }) => seq)),
    );
  });
});
