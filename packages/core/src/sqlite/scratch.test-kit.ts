import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";

/** The path of a log in a folder that lasts for one test. */
export function scratchPath() {
  const folder = mkdtempSync(join(tmpdir(), "doubleblind-log-"));
  onTestFinished(() => {
    chmodSync(folder, 0o700);
    rmSync(folder, { recursive: true });
  });
  return join(folder, "log.db");
}

const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
const CHILD = fileURLToPath(new URL("./child.test-kit.ts", import.meta.url));

/** Starts a task of child.test-kit.ts. `fileBlocks` caps the size of the files that it writes. */
export function startChild(task, path, { fileBlocks } = {}) {
  const node = [process.execPath, "--import", TSX, CHILD, task, path];
  const [command, ...args] = fileBlocks
    ? ["sh", "-c", `ulimit -f ${fileBlocks} && exec "$@"`, "sh", ...node]
    : node;
  const child = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const kill = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  onTestFinished(kill);
  const next = async () => {
    const { value, done } = await lines.next();
    return done ? undefined : JSON.parse(value);
  };
  /** The last thing that it says before it ends. */
  const last = async () => {
    const said = [];
    for await (const line of lines) said.push(JSON.parse(line));
    return said.at(-1);
  };
  return { pid: child.pid, go: () => child.stdin.end("go\n"), next, last, kill };
}
