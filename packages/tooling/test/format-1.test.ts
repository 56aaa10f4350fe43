import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { listRuns } from "@doubleblind/core";
import { openLog } from "@doubleblind/core/sqlite";
import { auditRun, reportRun } from "@doubleblind/harness";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../src/loopback.test-kit.js";

async function oldLog() {
  const copy = join(scratch(), "log.db");
  copyFileSync(new URL("format-1/log.db", import.meta.url), copy);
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
