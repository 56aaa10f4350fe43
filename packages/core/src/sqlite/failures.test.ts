import { chmodSync, copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import Database from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { LogError } from "../errors.js";
import { event } from "../log/contract.test-kit.js";
import { LOG_FORMAT } from "../log/log.js";
import { openLog } from "../sqlite.js";
import { connect } from "./connect.js";
import { explain } from "./failures.js";
import { GroupCommit } from "./group-commit.js";
import { scratchPath, startChild } from "./scratch.test-kit.js";

const onWindows = process.platform === "win32";

async function filledLog() {
  const path = scratchPath();
  const log = await openLog(path);
  await log.append("a", 0, Array(100).fill(event({ text: "x".repeat(500) })));
  await log.close();
  return path;
}

function execute(path, sql) {
  new Database(path).exec(sql).close();
  return path;
}

function rewrite(path, change) {
  writeFileSync(path, change(readFileSync(path)));
  return path;
}

/** Opens and reads, and expects one line that names the file, with its bytes unchanged. */
async function expectRefusal(path, cause, options) {
  const before = readFileSync(path);
  const error = await openLog(path, options)
    .then((log) => log.read("a").finally(log.close))
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(LogError);
  expect(error.message).toContain(path);
  expect(error.message).toContain(cause);
  expect(error.message).not.toContain("\n");
  expect(readFileSync(path).equals(before)).toBe(true);
}

describe.each([{ readOnly: false }, { readOnly: true }])("opened with %o", (options) => {
  it("refuses another program's database", async () => {
    const path = execute(scratchPath(), "CREATE TABLE events (name)");
    await expectRefusal(path, "another program's database", options);
  });

  it("refuses another program's database without finishing its crashed write", async () => {
    const [live, crashed] = [scratchPath(), scratchPath()];
    const db = new Database(live).exec("PRAGMA journal_mode = WAL; CREATE TABLE notes (text)");
    for (const suffix of ["", "-wal"]) copyFileSync(live + suffix, crashed + suffix);
    db.close();
    await expectRefusal(crashed, "another program's database", options);
    expect(existsSync(`${crashed}-wal`)).toBe(true);
  });

  it("refuses a newer release's log", async () => {
    const path = execute(await filledLog(), `PRAGMA user_version = ${LOG_FORMAT + 1}`);
    await expectRefusal(path, `format ${LOG_FORMAT + 1}, from a newer release`, options);
  });

  it("refuses a file that is not a database", async () => {
    const path = scratchPath();
    writeFileSync(path, "kind: memory\nname: a scenario, given as the log by mistake\n");
    await expectRefusal(path, "is not an SQLite database", options);
  });

  it.each([
    ["is cut short", (bytes) => bytes.subarray(0, 20_000)],
    ["has a page overwritten", (bytes) => bytes.fill(0xff, 8 * 4096, 9 * 4096)],
    [
      "has its events garbled",
      (bytes) => Buffer.from(bytes.toString("latin1").replaceAll('{"', '!"'), "latin1"),
    ],
  ])("says that a log is damaged when it %s", async (_, damage) => {
    await expectRefusal(rewrite(await filledLog(), damage), "is damaged", options);
  });
});

describe("a log that cannot be written", () => {
  it("is refused for damage that a new run would not have touched", async () => {
    const path = rewrite(await filledLog(), (bytes) => bytes.fill(0xff, 8 * 4096, 9 * 4096));
    await expect(openLog(path)).rejects.toThrow("is damaged");
  });

  it("says that it is locked, is still read, and works once the lock is gone", async () => {
    const path = await filledLog();
    const before = readFileSync(path);
    const other = new Database(path).exec("BEGIN IMMEDIATE");
    const log = await openLog(path, { busyTimeoutMs: 20 });
    await expect(log.append("a", 100, [event()])).rejects.toThrow(
      `The log ${path} is locked by another program.`,
    );
    expect(await log.read("a")).toHaveLength(100);
    other.close();
    expect(readFileSync(path).equals(before)).toBe(true);
    await log.append("a", 100, [event()]);
    await log.close();
  });

  it("says that it is locked when another program keeps even readers out", async () => {
    const path = await filledLog();
    const other = new Database(path).exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
    await expectRefusal(path, "is locked by another program", { busyTimeoutMs: 20 });
    other.close();
  });

  it.skipIf(onWindows).each([
    ["file and folder", 0o444],
    ["folder", 0o666],
  ])("is read, and not written, where permissions guard the %s", async (_, mode) => {
    const path = await filledLog();
    const before = readFileSync(path);
    chmodSync(path, mode);
    chmodSync(dirname(path), 0o555);
    expect(await startChild("unprivileged", path).last()).toEqual({
      events: 100,
      write: expect.stringContaining(`LogError: The log ${path} is read-only.`),
      create: expect.stringContaining(`LogError: The log ${path}.new cannot be opened.`),
    });
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  it("takes no append when opened for reading", async () => {
    const log = await openLog(await filledLog(), { readOnly: true });
    await expect(log.append("a", 100, [event()])).rejects.toThrow("is read-only");
    await log.close();
  });

  it("says that the disk is full, and stores no part of the append", async () => {
    const path = await filledLog();
    const before = readFileSync(path);
    const db = connect(path, 0);
    // SQLite reports this cap with the code of a full disk.
    db.pragma("max_page_count = 1");
    const error = await new GroupCommit(db)
      .append("a", 100, [event(), event("x".repeat(100_000))])
      .catch((thrown) => explain(path, thrown));
    db.close();
    expect(error.message).toContain(`The log ${path} cannot grow: the disk is full.`);
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  it.skipIf(onWindows)(
    "keeps all that it acknowledged when the system refuses a write",
    async () => {
      const path = scratchPath();
      const { failure, acknowledged } = await startChild("write", path, { fileBlocks: 800 }).last();
      expect(failure).toMatch(/^LogError: The log .* the disk (is|may be) full/);
      expect(acknowledged).toBeGreaterThan(0);
      const log = await openLog(path);
      expect(await log.read("a")).toHaveLength(acknowledged);
      await log.append("a", acknowledged, [event()]);
      await log.close();
    },
  );
});

describe("a path with no log", () => {
  it("is not created by a reader", async () => {
    const path = scratchPath();
    await expect(openLog(path, { readOnly: true })).rejects.toThrow(`There is no log at ${path}.`);
    expect(existsSync(path)).toBe(false);
  });

  it("may not be a folder, or empty", async () => {
    await expect(openLog(dirname(scratchPath()))).rejects.toThrow("cannot be opened");
    await expect(openLog("")).rejects.toThrow("path is empty");
  });
});
