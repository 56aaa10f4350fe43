import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { listRuns } from "@doubleblind/core";
import { openLog } from "@doubleblind/core/sqlite";
import { auditRun, reportRun, resumeRun } from "@doubleblind/harness";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../src/loopback.test-kit.js";
import { statelessTarget } from "./format-1/stateless-target.js";

async function oldLog(name = "log.db") {
  const copy = join(scratch(), "log.db");
  copyFileSync(new URL(`format-1/${name}`, import.meta.url), copy);
  const log = await openLog(copy);
  onTestFinished(() => log.close());
  return log;
}

const line = (...parts) => parts.filter(Boolean).join(" ");

const checkLine = ({ status, id, subject, turn, blame }) =>
  line(status, id, subject, turn && `(turn ${turn})`, blame);

function scoreLines({ verdict, checks, conversations }, label) {
  return [
    `${label}: ${verdict}`,
    ...checks.map((check) => `  ${checkLine(check)}`),
    ...conversations.flatMap(({ persona, scenario, verdict, score, grade, checks }) => [
      `  ${line(`${persona ?? scenario}:`, verdict, score && `${score.passed}/${score.total}`, grade)}`,
      ...checks.map((check) => `    ${checkLine(check)}`),
    ]),
  ];
}

test("the fixture holds every event type of format 1", async () => {
  const log = await oldLog();
  const events = await Promise.all((await log.streams("")).map((stream) => log.read(stream)));
  expect([...new Set(events.flat().map(({ type }) => type))].sort()).toEqual([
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
  const log = await oldLog();
  const lines = [];
  for (const label of (await listRuns(log)).map(({ settings }) => settings.label).sort()) {
    lines.push(...scoreLines(await reportRun(label, { log }), label), "");
  }
  await expect(lines.join("\n")).toMatchFileSnapshot("format-1/scores.txt");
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
