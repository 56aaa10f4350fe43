import { readConversation } from "@doubleblind/core";
import { expect, test } from "vitest";
import {
  compareRuns,
  copyRun,
  forkConversation,
  replayRun,
  reportRun,
  runScenario,
} from "../src/index.js";
import { companion, essence, freshLog, ines, obedientModel } from "./fixtures.test-kit.js";

async function source(target) {
  const log = await freshLog();
  const model = obedientModel();
  const result = await runScenario(ines, { target, log, model, label: "source" });
  const conversation = await readConversation(log, result.conversations[0].id);
  model.requests.length = 0;
  return { log, model, result, conversation };
}

test("a fork resends the kept turns to a fresh user, and says where the replies diverged", async () => {
  const { log, model, conversation } = await source(companion().target);
  const inner = companion();
  const send = async (request) =>
    request.message.includes("Biscuit") ? { reply: "Woof." } : inner.target.send(request);
  const { conversations, summary } = await forkConversation("source-1", {
    log,
    model,
    at: 3,
    target: { send },
  });

  expect(conversations[0].origin).toMatchObject({ id: conversation.id, turns: 3, divergedAt: 2 });
  const fork = await readConversation(log, conversations[0].id);
  expect(fork.turns.slice(0, 3).map(({ message }) => message)).toEqual(
    conversation.turns.slice(0, 3).map(({ message }) => message),
  );
  expect(model.requests).toHaveLength(2 * 3);
  expect(summary.spend.find(({ role }) => role === "persona").calls).toBe(3);
});

test("a fork starts from the target's snapshot when it still has one", async () => {
  const { target, heard } = companion({}, { closeUser: undefined });
  const { log, model, result, conversation } = await source(target);
  heard.length = 0;
  const fork = await forkConversation(conversation.id, { log, model, target, at: 4 });
  expect(heard[0].message).toBe(conversation.turns[4].message);
  expect(fork.conversations[0].checks).toEqual(result.conversations[0].checks);
});

test("a fork past the end is refused", async () => {
  const { target } = companion();
  const { log } = await source(target);
  await expect(forkConversation("1", { log, target, at: 7 })).rejects.toThrow(/has 6 turns/);
});

test("a replay calls no simulator, and pairs with its source", async () => {
  const { log, model, result } = await source(companion().target);
  const same = await replayRun("source", { log, model, target: companion().target });
  expect(model.requests).toEqual([]);
  expect(essence(same).conversations[0].checks).toEqual(result.conversations[0].checks);

  await replayRun("source", { log, model, target: () => "I do not know.", label: "worse" });
  const comparison = await compareRuns("source", "worse", { log });
  expect(comparison).toMatchObject({ pairs: 1, verdict: "inconclusive" });
  expect(comparison.flips).toContainEqual(
    expect.objectContaining({ before: "pass", after: "fail" }),
  );
});

test("a replay of an unfinished run says that it will call the model", async () => {
  const warnings = [];
  const options = { log: await freshLog(), model: obedientModel(), target: companion().target };
  await runScenario(ines, { ...options, budget: { maxCalls: 4 } });
  await replayRun(undefined, { ...options, onWarning: (warning) => warnings.push(warning) });
  expect(warnings).toEqual([expect.stringContaining("the model will be called")]);
});

test("a replay lists the probes that were answered otherwise, while its source is in the log", async () => {
  const log = await freshLog();
  const saying =
    (answer) =>
    ({ message }) =>
      message === "Where do I work?" ? answer : "I see.";
  await runScenario(ines, { log, target: saying("Larkfield.") });
  const { runId, conversations } = await replayRun(undefined, {
    log,
    target: saying("Tidewater."),
  });
  expect(conversations[0].origin.divergedAt).toBeUndefined();
  expect(conversations[0].origin.changedProbes).toContainEqual({
    question: "Where do I work?",
    before: "Larkfield.",
    after: "Tidewater.",
  });

  const other = await freshLog();
  await copyRun(log, other, runId);
  const [copied] = (await reportRun(runId, { log: other })).conversations;
  expect(copied.origin).not.toHaveProperty("changedProbes");
});
