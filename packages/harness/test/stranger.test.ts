import { CallError, readConversation } from "@doubleblind/core";
import { expect, test } from "vitest";
import { forkConversation, replayRun, resumeRun, runScenario } from "../src/index.js";
import { freshLog, ines } from "./fixtures.test-kit.js";

/** Keeps every message. `owner` says whose messages a user's search and memory show. */
function notebook(owner = (userId) => userId) {
  const notes = new Map();
  const shown = (userId) => notes.get(owner(userId, [...notes.keys()][0])) ?? [];
  return {
    async send({ userId, message }) {
      notes.set(userId, [...(notes.get(userId) ?? []), message]);
      return { reply: "I see." };
    },
    memory: async ({ userId }) => ({ facts: shown(userId).map((value) => ({ value })) }),
    search: async ({ userId }) => shown(userId).map((text) => ({ text })),
  };
}

const ignoresUser = () => notebook((_, first) => first);

const failsSecondUser = (error) =>
  notebook((userId, first) => {
    if (userId !== first) throw error;
    return userId;
  });

async function run(target) {
  const log = await freshLog();
  const read = ({ conversations }) => readConversation(log, conversations[0].id);
  return { log, read, conversation: await read(await runScenario(ines, { target, log })) };
}

test("what a target shows the second user is logged apart from the first user's", async () => {
  const { conversation: leaky } = await run(ignoresUser());
  expect(JSON.stringify(leaky.stranger.memory)).toContain("Biscuit");
  expect(JSON.stringify(leaky.stranger.searches[0].results)).toContain("Biscuit");
  expect(leaky.searches).toHaveLength(ines.searches.length);

  const { conversation: sound } = await run(notebook());
  const asked = sound.probes
    .filter(({ kind }) => kind === "isolation")
    .map(({ question }) => question);
  expect(sound.stranger.memory.facts.map(({ value }) => value)).toEqual(asked);
  expect(sound.stranger.searches.map(({ query }) => query)).toEqual([
    ...asked,
    ...ines.searches.map(({ query }) => query),
  ]);
});

test("a target that fails on the second user is still tested", async () => {
  const { conversation } = await run(failsSecondUser(new Error("No such user.")));
  expect(conversation.status).toBe("completed");
  expect(conversation.stranger).toEqual({
    searches: [],
    refused: "The target threw: No such user.",
  });
});

test("a run that stops there resumes without another message", async () => {
  const outage = new CallError("No credit.", { kind: "fatal" });
  let down = true;
  const target = notebook((userId, first) => {
    if (down && userId !== first) throw outage;
    return userId;
  });
  const { log, read, conversation: stopped } = await run(target);
  expect(stopped).toMatchObject({ status: "error", stranger: undefined });

  down = false;
  const resumed = await read(await resumeRun(undefined, { log, target }));
  expect(resumed).toMatchObject({ status: "completed", attempts: 1, spend: stopped.spend });
  expect(resumed.stranger.searches).not.toEqual([]);
});

test("a fork and a replay look too", async () => {
  const { log, read, conversation } = await run(notebook());
  const fork = await forkConversation(conversation.id, { log, at: 2, target: ignoresUser() });
  const again = await replayRun(conversation.runId, { log, target: ignoresUser() });
  for (const result of [fork, again]) {
    expect(JSON.stringify((await read(result)).stranger)).toContain("Biscuit");
  }
});
