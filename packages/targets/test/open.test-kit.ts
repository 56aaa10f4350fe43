import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openTargetFile } from "../src/index.js";

export {
  completion,
  failureOf,
  listen,
  loopback,
  status,
} from "../../models/test/loopback.test-kit.js";

/** Opens a target file in a folder that holds `files`, until the test ends. */
export async function open(file, { env = {}, files = {} } = {}) {
  const directory = mkdtempSync(join(tmpdir(), "targets-"));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(directory, name), text);
  const warnings = [];
  const onWarning = (message) => warnings.push(message);
  const opened = await openTargetFile({ kind: "target", ...file }, { directory, env, onWarning });
  onTestFinished(() => opened.target.dispose?.());
  const say = (message, more) =>
    opened.target.send({ userId: "u1", sessionId: "s1", message, ...more });
  return { ...opened, say, warnings };
}

export const topic = {
  title: "Velm",
  prompt: "Explain velm.",
  portions: [
    {
      id: "method",
      question: "How?",
      criteria: [{ id: "duration", description: "Time", reference: "37 days" }],
    },
  ],
};
