import { createCompanion } from "@doubleblind/companion";
import { openLog } from "@doubleblind/core/sqlite";
import { onTestFinished } from "vitest";
import { parse } from "yaml";
import { INES, VELM } from "../src/files/folder.test-kit.js";

export const ines = parse(INES);

export const velm = {
  kind: "assessment",
  name: "velm",
  topic: parse(VELM),
  students: ["u-student"],
  turns: 3,
};

export async function freshLog(path = ":memory:") {
  const log = await openLog(path);
  onTestFinished(() => log.close());
  return log;
}

/** Wraps a target to record what it hears, and to change what it claims of itself. */
export function watched(inner, capabilities = {}, overrides = {}) {
  const heard = [];
  const target = {
    ...inner,
    capabilities: async () => ({ volatile: false, idempotent: false, ...capabilities }),
    send(request) {
      heard.push(request);
      return inner.send(request);
    },
    ...overrides,
  };
  return { target, heard };
}

export function companion(capabilities, overrides) {
  const inner = createCompanion();
  onTestFinished(() => inner.dispose());
  return watched(inner, capabilities, overrides);
}

/** A persona that says just what it is asked to, and a director to go with it. */
export function obedientModel() {
  const requests = [];
  return {
    requests,
    name: "obedient",
    async complete({ messages }) {
      requests.push(messages);
      const asked = /\n"(.*)"$/.exec(messages.at(-1).content)?.[1];
      return {
        text: asked ?? "I really do not know.",
        finish: "stop",
        usage: { input: 100, output: 10 },
      };
    },
  };
}

/** What a result says of the target, without ids, times and costs. */
export const essence = ({ verdict, checks, conversations }) => ({
  verdict,
  checks,
  conversations: conversations.map(
    ({ scenario, persona, trial, seed, verdict, score, grade, checks, simulator }) => {
      return { scenario, persona, trial, seed, verdict, score, grade, checks, simulator };
    },
  ),
});
