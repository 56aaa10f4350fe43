import { type ChildProcess, spawn } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { until } from "./until.js";

export const CLI = fileURLToPath(new URL("../../../cli", import.meta.url));

interface Options {
  cwd: string;
  env?: Record<string, string>;
  /** The folder of another installation. */
  cli?: string;
}

/** The built CLI, in a process of its own and with no environment but the one given. */
export class Command {
  stdout = "";
  stderr = "";
  /** The exit code, or null if a signal ended it. */
  readonly exited: Promise<number | null>;
  readonly #process: ChildProcess;

  constructor(args: readonly string[], { cwd, env = {}, cli = CLI }: Options) {
    const child = spawn(process.execPath, [join(cli, "dist/bin.js"), ...args], { cwd, env });
    child.stdout.setEncoding("utf8").on("data", (text) => {
      this.stdout += text;
    });
    child.stderr.setEncoding("utf8").on("data", (text) => {
      this.stderr += text;
    });
    this.exited = new Promise((resolve) => child.on("close", resolve));
    this.#process = child;
  }

  get pid(): number | undefined {
    return this.#process.pid;
  }

  signal(name: NodeJS.Signals): void {
    this.#process.kill(name);
  }

  says(text: string): Promise<void> {
    return until(`a command says "${text}"`, () => {
      if (this.stderr.includes(text)) return true;
      if (this.#process.exitCode !== null) throw new Error(`It ended with:\n${this.stderr}`);
      return false;
    });
  }
}
