import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { scratch } from "../../tooling/src/loopback.test-kit.js";

const BIN = fileURLToPath(new URL("../dist/bin.js", import.meta.url));

/** The built command, in a folder of its own and with no endpoint or key in its environment. */
export function project(variables = {}) {
  const cwd = scratch();
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(OPENAI|DOUBLEBLIND|npm)_/.test(name)),
  );

  function start(...args) {
    const child = spawn(process.execPath, [BIN, ...args], { cwd, env: { ...env, ...variables } });
    onTestFinished(() => void child.kill("SIGKILL"));
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (text) => {
        output[name] += text;
      });
    }
    const done = once(child, "close").then(([code]) => ({ code, ...output }));
    return { child, output, done };
  }

  const run = (...args) => start(...args).done;
  async function json(...args) {
    const { stdout, stderr } = await run(...args, "--format", "json");
    if (stdout === "") throw new Error(stderr);
    return JSON.parse(stdout);
  }
  /** Starts a server command, and gives its URL. */
  async function serve(...args) {
    const { child, output, done } = start(...args, "--port", "0");
    await Promise.race([once(child.stdout, "data"), done]);
    return { url: /http:\S+/.exec(output.stdout)?.[0] ?? output.stderr, child, done };
  }
  return { cwd, start, run, json, serve };
}
