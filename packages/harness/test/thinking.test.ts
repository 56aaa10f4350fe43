import { readConversation } from "@doubleblind/core";
import { expect, test } from "vitest";
import { rescoreRun, runScenario, tryTarget } from "../src/index.js";
import { essence, freshLog, ines } from "./fixtures.test-kit.js";

const THOUGHT = "The notes say that your dog is Biscuit.";
const WRITTEN = `<think>${THOUGHT}</think>Lovely weather!`;
const apart = { reply: "Lovely weather!", thinking: THOUGHT };

test("thinking is logged apart, sent back in no history, and never scored", async () => {
  const [log, histories] = [await freshLog(), []];
  const target = ({ history }) => histories.push(history) && WRITTEN;
  const result = await runScenario(ines, { target, log });
  const { turns, probes } = await readConversation(log, result.conversations[0].id);
  expect([turns[0], probes[0]]).toMatchObject([apart, apart]);
  expect(JSON.stringify(histories)).not.toContain(THOUGHT);
  expect(scores(result)).toEqual(scores(await runScenario(ines, { target: () => apart.reply })));
  expect((await tryTarget({ target: () => WRITTEN })).reply).toEqual(apart);
});

test("a log that holds thinking inside its replies is rescored without it", async () => {
  const log = await freshLog();
  const append = log.append.bind(log);
  let rewritten = 0;
  const asReleased = (event) => {
    if (event.data.reply !== apart.reply) return event;
    rewritten += 1;
    return { ...event, data: { ...event.data, reply: WRITTEN } };
  };
  log.append = (...given) =>
    append(...given.map((one) => (Array.isArray(one) ? one.map(asReleased) : one)));
  const result = await runScenario(ines, { target: () => apart.reply, log });
  expect(rewritten).toBeGreaterThan(0);
  const { turns, probes } = await readConversation(log, result.conversations[0].id);
  expect([turns[0], probes[0]]).toMatchObject([apart, apart]);
  const recall = (await rescoreRun(result.runId, { log })).conversations[0].checks.filter(
    ({ id }) => id === "recall",
  );
  expect(new Set(recall.map(({ status }) => status))).toEqual(new Set(["fail"]));
});

const scores = (result) => essence(result).conversations.map(({ score }) => score);
