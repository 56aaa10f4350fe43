import { auditRun, resumeRun } from "@doubleblind/harness";
import { expect, test } from "vitest";
import { eventTypes, fixtureLog, scoresOf } from "../src/fixture-log.test-kit.js";
import { statelessTarget } from "./format-1/stateless-target.js";

const oldLog = (name = "log.db") => fixtureLog(`format-1/${name}`);

test("the fixture holds every event type of format 1", async () => {
  expect(await eventTypes(await oldLog())).toEqual([
    "assessment.opened",
    "attempt.started",
    "conversation.ended",
    "conversation.inherited",
    "conversation.resumed",
    "director.nudged",
    "draft.rejected",
    "judge.answered",
    "memory.observed",
    "message.composed",
    "message.sent",
    "messages.discarded",
    "probe.answered",
    "probe.sent",
    "run.judged",
    "run.resumed",
    "run.scored",
    "run.started",
    "run.stopped",
    "scenario.planned",
    "search.answered",
    "target.replied",
    "user.opened",
  ]);
});

test("a log of format 1 scores as it did; if a check was meant to change: npm run update:scores", async () => {
  await expect(await scoresOf(await oldLog())).toMatchFileSnapshot("format-1/scores.txt");
});

test("its prompts can still be rebuilt and audited", async () => {
  const audit = await auditRun("restarted", { log: await oldLog() });
  expect(audit).toMatchObject({ verdict: "pass", prompts: { director: 5, persona: 6 } });
});

async function resume(label) {
  const heard = [];
  const target = statelessTarget((message) => heard.push(message));
  const result = await resumeRun(label, { log: await oldLog("unfinished.db"), target });
  expect(result.stopped).toBeUndefined();
  return { heard, conversations: result.conversations };
}

test("a memory test that stopped among its probes goes on with the released list", async () => {
  const { heard, conversations } = await resume("memory");
  expect(conversations).toMatchObject([{ attempts: 1, messages: 5 }]);
  expect(heard).toEqual([
    "What is my brother called?",
    "Where do I work?",
    "What is my dog's name?",
    "What is my sister's name?",
  ]);
});

test("an assessment that stopped goes on where it was", async () => {
  const { heard, conversations } = await resume("assessment");
  expect(conversations).toMatchObject(Array(2).fill({ attempts: 1, messages: 3 }));
  expect(heard).toHaveLength(4);
});
