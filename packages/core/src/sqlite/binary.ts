import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { messageOf } from "../errors.js";

const INSTALL_13 = "npm install better-sqlite3@13";

/** Why the better-sqlite3 in a folder would take down the process on a version of Node, if it would. */
export function crashCause(folder: string, node: string): string | undefined {
  const manifest: { version: string } = JSON.parse(
    readFileSync(join(folder, "package.json"), "utf8"),
  );
  if (Number.parseInt(manifest.version, 10) >= 13) {
    return Number.parseInt(node, 10) < 22
      ? `better-sqlite3 ${manifest.version} crashes on Node ${node}. Use Node 22 or later, or run: npm install better-sqlite3@12`
      : undefined;
  }
  // Only these releases' headers put the call in, and it aborts (nodejs/node#65446).
  const binary = join(folder, "build/Release/better_sqlite3.node");
  return /^24\.(19|20|21)\./.test(node) &&
    existsSync(binary) &&
    readFileSync(binary).includes("RemoveEnvironmentCleanupHook")
    ? `better-sqlite3 12 aborts when it is compiled for Node ${node}. Run: ${INSTALL_13}`
    : undefined;
}

function loadFailure(error: unknown): string | undefined {
  const mend =
    Number.parseInt(process.versions.node, 10) < 22
      ? "npm rebuild better-sqlite3 --ignore-scripts=false"
      : INSTALL_13;
  const message = messageOf(error);
  if (message.includes("Could not locate the bindings file")) {
    return `SQLite's binary is missing, as the install script of better-sqlite3 did not run. Run: ${mend}`;
  }
  if (
    /NODE_MODULE_VERSION|did not self-register|invalid ELF|not a valid (mach-o|Win32)/.test(message)
  ) {
    return `SQLite's binary was built for another version of Node, or another system. Run: ${mend}`;
  }
  return undefined;
}

/** What is wrong with the better-sqlite3 that a module imports, and the command that mends it. */
export function installationFault(
  Database: new (path: string) => { close(): void },
  moduleUrl: string,
): string | undefined {
  // A bundle has no such folder, and is tried as it is.
  const folder = createRequire(moduleUrl)
    .resolve.paths("better-sqlite3")
    ?.map((modules) => join(modules, "better-sqlite3"))
    .find((place) => existsSync(place));
  const crash = folder && crashCause(folder, process.versions.node);
  if (crash) return crash;
  try {
    new Database(":memory:").close();
    return undefined;
  } catch (error) {
    return loadFailure(error) ?? `SQLite cannot be loaded: ${messageOf(error)}`;
  }
}
