import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { listRuns } from "@doubleblind/core";
import { openLog } from "@doubleblind/core/sqlite";
import { reportRun } from "@doubleblind/harness";
import { onTestFinished } from "vitest";
import { scratch } from "./loopback.test-kit.js";

/** A copy of a recorded log, which lasts for one test. */
export async function fixtureLog(name) {
  const copy = join(scratch(), "log.db");
  copyFileSync(new URL(`../test/${name}`, import.meta.url), copy);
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

export async function eventTypes(log) {
  const events = await Promise.all((await log.streams("")).map((stream) => log.read(stream)));
  return [...new Set(events.flat().map(({ type }) => type))].sort();
}

/** Every row of every run, as this release scores it. */
export async function scoresOf(log) {
  const lines = [];
  for (const label of (await listRuns(log)).map(({ settings }) => settings.label).sort()) {
    lines.push(...scoreLines(await reportRun(label, { log }), label), "");
  }
  return lines.join("\n");
}
