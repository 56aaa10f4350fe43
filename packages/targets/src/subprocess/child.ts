import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { CallError } from "@doubleblind/core";
import { messageOf } from "@doubleblind/core/internal";
import { quote, redact } from "@doubleblind/models";
import crossSpawn from "cross-spawn";
import { jsonOrText } from "../answers.js";
import type { Environment } from "../file/environment.js";
import { isRecord } from "../http/paths.js";
import { asText } from "../http/templates.js";
import { linesOf } from "../streams/lines.js";

/** How to start a program. */
export interface Launch {
  command: readonly string[];
  directory: string;
  env: Environment;
  secrets: readonly string[];
}

const GRACE_MS = 2000;
const KEPT_STDERR = 8192;

const ANSWER_FIELDS = ["id", "result", "error", "jsonrpc"];
const LOG_FIELDS = ["level", "levelname", "severity"];

/** A JSON logger may print the request's id too. An id alone is an answer whose result was undefined. */
function isAnswer(line: Record<string, unknown>): boolean {
  if (LOG_FIELDS.some((field) => field in line)) return false;
  const isBare = Object.keys(line).every((field) => ANSWER_FIELDS.includes(field));
  return isBare || "result" in line || Boolean(line.error);
}

/** A program that answers JSON lines, each under the id of its request and in any order. */
export class Child {
  readonly #process: ChildProcessWithoutNullStreams;
  readonly #secrets: readonly string[];
  readonly #waiting = new Map<
    unknown,
    { resolve(result: unknown): void; reject(error: unknown): void }
  >();
  readonly #exited: Promise<void>;
  #nextId = 1;
  #stderr = "";
  #death: CallError | undefined;

  constructor({ command: [program = "", ...args], directory, env, secrets }: Launch) {
    this.#secrets = secrets;
    // Python would otherwise hold its answers back, and on Windows use a code page.
    const defaults = { PATH: process.env.PATH, PYTHONUNBUFFERED: "1", PYTHONIOENCODING: "utf-8" };
    // On Windows, `npx` and its like are batch files, which Node itself will not start.
    const child = crossSpawn.spawn(program, args, { cwd: directory, env: { ...defaults, ...env } });
    this.#process = child;
    // A broken pipe is followed by the exit, which says more.
    child.stdin.on("error", () => {});
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-KEPT_STDERR);
    });
    const read = this.#read().catch((error: unknown) => {
      this.#die(`was stopped. ${messageOf(error)}`);
      child.kill("SIGKILL");
    });
    child.on("close", (code, signal) =>
      read.then(() => this.#die(`exited with ${signal ?? `code ${code}`}.`)),
    );
    this.#exited = new Promise((resolve) => {
      child.on("exit", () => resolve());
      child.on("error", (error) => {
        this.#die(`could not be started: ${error.message}.`);
        resolve();
      });
    });
  }

  call(method: string, params: object, signal: AbortSignal | undefined): Promise<unknown> {
    const id = this.#nextId++;
    const abort = (): void => this.#waiting.get(id)?.reject(signal?.reason);
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.#death) throw this.#death;
      this.#waiting.set(id, { resolve, reject });
      signal?.addEventListener("abort", abort);
      this.#process.stdin.write(`${JSON.stringify({ id, method, params })}\n`);
    }).finally(() => {
      this.#waiting.delete(id);
      signal?.removeEventListener("abort", abort);
    });
  }

  /** Closes the program's input, and kills it if it does not take the hint. */
  async stop(): Promise<void> {
    const child = this.#process;
    child.stdin.end();
    const timer = setTimeout(() => child.kill("SIGKILL"), GRACE_MS);
    await this.#exited;
    clearTimeout(timer);
    // The program's own children may still hold the pipes.
    child.stdout.destroy();
    child.stderr.destroy();
  }

  async #read(): Promise<void> {
    for await (const line of linesOf(this.#process.stdout.setEncoding("utf8"))) {
      const answer = jsonOrText(line);
      // Anything else is the program's own logging.
      if (!isRecord(answer) || !isAnswer(answer)) continue;
      const { id, result, error } = answer;
      const waiter = this.#waiting.get(id);
      if (error) {
        const message = `The target reported an error: "${quote(asText(error), this.#secrets)}".`;
        waiter?.reject(new CallError(message, { kind: "permanent" }));
      } else waiter?.resolve(result ?? undefined);
    }
  }

  /** Fatal: a new process would have forgotten every user, and would be blamed for it. */
  #die(how: string): void {
    const last = quote(redact(this.#stderr, this.#secrets).slice(-400));
    const message = `The target's process ${redact(how, this.#secrets)}${last && ` Its last words: "${last}"`}`;
    this.#death ??= new CallError(message, { kind: "fatal" });
    for (const { reject } of this.#waiting.values()) reject(this.#death);
  }
}
