import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listRuns, readConversation } from "@doubleblind/core";
import { describe, expect, test } from "vitest";
import { scratch, serveJson, shipped } from "../../tooling/src/loopback.test-kit.js";
import {
  copyRun,
  exportRun,
  findRun,
  importTranscripts,
  mergeLogs,
  reportRun,
  rescoreRun,
  runScenario,
} from "../src/index.js";
import { digest } from "../src/logs/digest.js";
import { companion, essence, freshLog, ines } from "./fixtures.test-kit.js";

async function exported(log, run) {
  const events = [];
  for await (const event of exportRun(log, run)) events.push(event);
  return events;
}

describe("shards", () => {
  const suite = (options) =>
    runScenario(shipped("korvath.yaml"), { target: "assessor", ...options });
  const shards = (indexes, count) =>
    Promise.all(
      indexes.map(async (index) => {
        const log = await freshLog();
        await suite({ log, shard: { index, count } });
        return log;
      }),
    );

  test("merge into the unsharded result, and merging twice adds nothing", async () => {
    const logs = await shards([3, 1, 2], 3);
    const log = await freshLog();
    const [merged] = await mergeLogs(logs, log);
    expect(essence(await reportRun(merged.runId, { log }))).toEqual(essence(await suite()));

    const before = await exported(log);
    expect(await mergeLogs(logs.toReversed(), log)).toEqual([{ ...merged, added: 0 }]);
    expect(await exported(log)).toEqual(before);
    expect(await listRuns(log)).toHaveLength(1);
  });

  test("of two labelled runs, or of two targets, are never mixed", async () => {
    const shard = async (index, options) => {
      const log = await freshLog();
      await runScenario(ines, {
        target: "companion",
        trials: 2,
        log,
        shard: { index, count: 2 },
        ...options,
      });
      return log;
    };
    const logs = [];
    for (const label of ["before", "after"])
      logs.push(await shard(1, { label }), await shard(2, { label }));
    const log = await freshLog();
    await expect(mergeLogs(logs.slice(0, 3), log)).rejects.toThrow(/Shard 2\/2 .* is missing/);
    const other = await shard(2, { label: "before", target: () => "Hi." });
    await expect(mergeLogs([logs[0], other], log)).rejects.toThrow(/is missing/);
    await mergeLogs(logs, log);
    expect((await listRuns(log)).map(({ settings }) => settings.label)).toEqual([
      "before",
      "after",
    ]);
  });

  test("of target files with different names are never mixed", async () => {
    const url = await serveJson(() => ({ body: { text: "Hi." } }));
    const logs = [];
    for (const [index, name] of ["one-app", "another"].entries()) {
      const target = join(scratch(), "target.json");
      const body = { message: "{{message}}", user: "{{userId}}" };
      writeFileSync(target, JSON.stringify({ kind: "target", name, url, body, reply: "text" }));
      const log = await freshLog();
      await runScenario(ines, { target, log, trials: 2, shard: { index: index + 1, count: 2 } });
      logs.push(log);
    }
    await expect(mergeLogs(logs, await freshLog())).rejects.toThrow(/is missing/);
  });

  test("a missing one is named, and nothing is merged", async () => {
    const log = await freshLog();
    await expect(mergeLogs(await shards([1, 3], 3), log)).rejects.toThrow(
      /Shard 2\/3 .* is missing/,
    );
    expect(await log.streams("")).toEqual([]);
  });
});

test("a live run can be exported and copied, and a later copy adds the rest", async () => {
  const path = join(scratch(), "log.db");
  const [log, reader, backup] = [await freshLog(path), await freshLog(path), await freshLog()];
  const { target } = companion();
  let partial: number | undefined;
  const send = async (request) => {
    if (request.message.includes("Amara")) {
      await copyRun(reader, backup);
      partial = (await exported(reader)).filter(({ type }) => type === "target.replied").length;
    }
    return target.send(request);
  };
  const result = await runScenario(ines, { target: { ...target, send }, log });
  expect(partial).toBe(2);
  expect((await reportRun(undefined, { log: backup })).conversations[0].messages).toBe(2);

  await copyRun(log, backup);
  expect(await reportRun(undefined, { log: backup })).toEqual(result);
});

test("a run is found by id, prefix or label, and the default is the latest", async () => {
  const log = await freshLog();
  const run = async (label) => (await runScenario(ines, { target: () => "Hm.", log, label })).runId;
  const [first, second, third] = [await run("main"), await run("main"), await run()];
  const found = async (name) => (await findRun(log, name)).id;
  expect([await found(first.slice(0, 7)), await found("main"), await found()]).toEqual([
    first,
    second,
    third,
  ]);
  await expect(findRun(log, "nightly")).rejects.toThrow(/No run has the id or label "nightly"/);
  await expect(findRun(log, "")).rejects.toThrow(/could be any of/);
});

describe("import", () => {
  const line = (reply) =>
    JSON.stringify({
      messages: [
        { role: "user", content: "Hi" },
        { role: "assistant", content: reply },
      ],
    });
  const file = (...lines) => {
    const path = join(scratch(), "chats.jsonl");
    writeFileSync(path, lines.join("\n"));
    return path;
  };

  test("lets a rubric score real conversations, and twice adds nothing", async () => {
    const log = await freshLog();
    const path = file(line("Hello."), line("As an AI, I greet you."));
    const first = await importTranscripts(path, { log });
    expect(await importTranscripts(path, { log })).toEqual({ ...first, added: false });

    const rubric = { rules: { plain: { notContains: "as an AI" } } };
    const { conversations } = await rescoreRun(undefined, { log, rubric });
    expect(conversations.map(({ verdict }) => verdict)).toEqual(["pass", "fail"]);
  });

  test("another label or rubric, or a file that has grown, makes another run", async () => {
    const log = await freshLog();
    const path = file(line("Hello."));
    const rubric = { rules: { plain: { notContains: "as an AI" } } };
    const first = await importTranscripts(path, { log, rubric });
    expect(await importTranscripts(path, { log, rubric })).toEqual({ ...first, added: false });

    const prod = await importTranscripts(path, { log, label: "prod" });
    expect((await findRun(log, "prod")).id).toBe(prod.runId);
    expect(await importTranscripts(path, { log, label: "prod" })).toEqual({
      ...prod,
      added: false,
    });
    expect((await importTranscripts(path, { log, rubric: { pass: 0.9 } })).added).toBe(true);
    expect(await importTranscripts(file(line("Hello."), line("Hi.")), { log })).toMatchObject({
      conversations: 2,
      added: true,
    });
    expect(await listRuns(log)).toHaveLength(4);
  });

  test("names a large file's run after all its conversations, and keeps their order", async () => {
    const log = await freshLog();
    const replies = ["a", "b", "c", "d"].map((word) => `${word} é`.repeat(50_000));
    const warnings = [];
    const path = file(...replies.map(line), '{"messages":[]}');
    const { runId } = await importTranscripts(path, { log, onWarning: (w) => warnings.push(w) });
    const transcripts = replies.map((reply) => ({ turns: [{ message: "Hi", reply }] }));
    expect(runId).toBe(digest(transcripts));
    expect((await readConversation(log, `${runId}-4`)).turns[0].reply).toBe(replies[3]);
    expect(warnings).toEqual([expect.stringContaining("chats.jsonl:5")]);
  });

  test("refuses a file by its size", async () => {
    const path = file("{oops");
    truncateSync(path, 300 * 2 ** 20);
    await expect(importTranscripts(path, { log: await freshLog() })).rejects.toThrow("256 MB");
  });

  test("names a bad line and imports nothing", async () => {
    const log = await freshLog();
    await expect(importTranscripts(file(line("Hello."), "{oops"), { log })).rejects.toThrow(
      /chats\.jsonl(:|.*line )2/,
    );
    expect(await log.streams("")).toEqual([]);
  });
});
