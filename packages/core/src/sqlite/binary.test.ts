import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { crashCause, installationFault } from "./binary.js";

function installed(version, binary) {
  const folder = mkdtempSync(join(tmpdir(), "sqlite-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, "build/Release"), { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ version }));
  writeFileSync(join(folder, "build/Release/better_sqlite3.node"), binary);
  return folder;
}

test.each([
  ["13.2.0", "", "20.20.2", "npm install better-sqlite3@12"],
  ["13.2.0", "", "24.21.0", undefined],
  [
    "12.11.1",
    "_ZN4node28RemoveEnvironmentCleanupHookE",
    "24.21.0",
    "npm install better-sqlite3@13",
  ],
  ["12.11.1", "_ZN4node28RemoveEnvironmentCleanupHookE", "24.22.0", undefined],
  ["12.11.1", "_ZN4node25AddEnvironmentCleanupHookE", "24.21.0", undefined],
])("better-sqlite3 %s with the symbol %j on Node %s needs %s", (version, binary, node, command) => {
  expect(crashCause(installed(version, binary), node)?.split(": ").at(-1)).toBe(command);
});

test.each([
  [
    "Could not locate the bindings file. Tried:\n → a\n → b",
    /is missing.*: npm \w+ better-sqlite3/,
  ],
  ["compiled using NODE_MODULE_VERSION 115.", /another version of Node.*: npm \w+ better-sqlite3/],
])("names the command that mends %j", (message, advice) => {
  class Broken {
    constructor() {
      throw new Error(message);
    }
  }
  expect(installationFault(Broken, import.meta.url)).toMatch(advice);
});

test("finds no fault with a working installation", () => {
  expect(installationFault(Database, import.meta.url)).toBeUndefined();
});
