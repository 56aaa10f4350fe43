import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { INES } from "../../harness/src/files/folder.test-kit.js";
import { serveModel } from "../../tooling/src/loopback.test-kit.js";
import { project } from "./cli.test-kit.js";

const POLITE = `kind: rubric
judges:
  polite: { question: "Is it polite?", turn: 1, gate: true }
`;

/** A run whose verdict waits for one row, since no judge was named. */
async function unscored() {
  const cli = project();
  writeFileSync(join(cli.cwd, "ines.yaml"), INES);
  writeFileSync(join(cli.cwd, "polite.yaml"), POLITE);
  const { runId, verdict } = await cli.json(
    "run",
    "ines.yaml",
    "--target",
    "companion",
    "--rubric",
    "polite.yaml",
  );
  expect(verdict).toBe("unscored");
  return { ...cli, runId };
}

test("a row is labelled, listed, put to a judge and withdrawn", async () => {
  const { run, json, cwd, runId } = await unscored();
  const label = (...more) => run("label", "1", "--check", "polite", "--by", "ana", ...more);
  const labelled = await label("--status", "fail", "--reason", "Curt.");
  expect(labelled.stdout).toContain(`${runId}-1: unscored → fail\nRun ${runId}: fail`);
  expect((await run("runs")).stdout).toContain("fail");
  const report = await run("report");
  expect([report.code, report.stdout]).toEqual([1, expect.stringContaining("by ana: Curt.")]);

  await run("labels", "--cases", "cases.jsonl");
  expect(JSON.parse(readFileSync(join(cwd, "cases.jsonl"), "utf8"))).toMatchObject({
    questions: [{ question: "Is it polite?", answer: "no" }],
  });
  const ruling = { reason: "It is.", quote: "Ines", answer: "yes" };
  const { baseUrl } = await serveModel(() => JSON.stringify(ruling));
  const judge = ["--judge-model", "lenient", "--base-url", baseUrl];
  const checked = await run("judge", "check", "cases.jsonl", ...judge);
  expect(checked.stdout).toMatch(/polite +judge +– +0\/1.*labelled fail: yes/s);

  expect((await label("--withdraw")).stdout).toContain("fail → unscored");
  expect(await json("labels")).toMatchObject([
    { status: "fail", by: "ana", reason: "Curt.", stands: false },
    { status: "withdrawn" },
  ]);
  expect(await label()).toMatchObject({ code: 2, stderr: expect.stringContaining("Give one of") });
});

test("a review takes a line a row, and ends with the agreement", async () => {
  const { start, json, runId } = await unscored();
  const { child, done } = start("review", "--sample", "3", "--by", "ana");
  child.stdin.end("perhaps so\nf\nb\np On second thoughts.\np\ns\nfail\n");
  const { code, stdout } = await done;

  expect(code).toBe(0);
  expect(stdout).toMatch(/1 of 4 · the verdict hangs on it.*Is it polite\?.*unscored → fail/s);
  expect(stdout).toMatch(/fail → pass.*2 of 4 · drawn at random/s);
  expect(stdout).toMatch(new RegExp(`Labelled 3 rows. Run ${runId}.*All checks +rule +1/2`, "s"));
  expect(
    (await json("labels")).map(({ status, reason, random }) => [status, reason, random]),
  ).toEqual([
    ["fail", undefined, undefined],
    ["pass", "On second thoughts.", undefined],
    ["pass", undefined, true],
    ["fail", undefined, true],
  ]);
  expect(await json("review", "--sample", "3")).toHaveLength(1);
  expect((await json("agreement", "--all"))[0].random).toMatchObject({ passed: 1, total: 2 });
});

test("the viewer takes labels only with --review, and only from its own page", async () => {
  const { serve, json, runId } = await unscored();
  const label = JSON.stringify({ check: "polite", status: "pass" });
  async function post(url, headers, body = label) {
    const sent = { method: "POST", headers, body };
    return (await fetch(`${url}/api/label?id=${runId}-1`, sent)).status;
  }
  const own = (origin) => ({ origin, "content-type": "application/json" });

  const plain = await serve("view");
  expect(await post(plain.url, own(plain.url))).toBe(405);
  const { url, child, done } = await serve("view", "--review", "--by", "ana");
  for (const headers of [
    own(plain.url),
    own("null"),
    { "content-type": "application/json" },
    { ...own(url), "content-type": "text/plain" },
  ])
    expect(await post(url, headers)).toBe(403);
  const preflight = await fetch(`${url}/api/label`, { method: "OPTIONS", headers: own(plain.url) });
  expect(preflight.status).toBe(405);
  for (const body of ["{", "null", "[]", '{"check":"polite"}', label.replace("polite", "none")])
    expect(await post(url, own(url), body)).toBe(400);
  expect(await json("labels")).toEqual([]);

  expect(await post(url, own(url))).toBe(200);
  child.kill("SIGINT");
  await done;
  expect(await json("labels")).toMatchObject([{ by: "ana", status: "pass" }]);
  expect(await json("runs")).toMatchObject([{ verdict: "pass" }]);
});

test("a label where there is no log makes none", async () => {
  const { run, cwd } = project();
  const { code } = await run("label", "1", "--check", "recall", "--status", "pass");
  expect([code, existsSync(join(cwd, ".doubleblind"))]).toEqual([2, false]);
});
