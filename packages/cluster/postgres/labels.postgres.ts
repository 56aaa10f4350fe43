import { listRuns, readLabelHistory, readLabels } from "@doubleblind/core";
import { copyRun, labelRow, openReview, reportRun } from "@doubleblind/harness";
import { afterAll, expect, it, onTestFinished } from "vitest";
import { freshLog } from "../../harness/test/fixtures.test-kit.js";
import { runSorry } from "../../harness/test/labels.test-kit.js";
import { openPostgresLog } from "../src/index.js";
import { ThrowawayServer } from "./kit/server.js";

const server = await ThrowawayServer.create();
afterAll(() => server.destroy());

async function open(url) {
  const log = await openPostgresLog(url);
  onTestFinished(() => log.close());
  return log;
}

const SORRY = { check: "no-sorry", turn: 2 };
const verdicts = async (log) => [
  (await listRuns(log))[0].reported?.verdict,
  (await reportRun(undefined, { log })).verdict,
];

it("keeps every label of people who review at once", async () => {
  const url = await server.newDatabase();
  const log = await open(url);
  const { runId } = await runSorry(log);
  const queue = await openReview({ log, sample: 4 }).queue();
  await Promise.all(
    queue.map(async ({ conversation, name: { of, ...name }, random }, n) => {
      const review = openReview({ log: await open(url), by: `person ${n}` });
      await review.label(conversation, { ...name, status: "pass", random });
      await review.close();
    }),
  );
  expect(new Set((await readLabels(log, runId)).map(({ by }) => by)).size).toBe(4);
  expect((await listRuns(log))[0].reported).toBeDefined();
  expect((await openReview({ log }).agreement())[0].random.total).toBe(4);
});

it("carries labels to SQLite and back, where the later word stands", async () => {
  const [shared, laptop] = [await open(await server.newDatabase()), await freshLog()];
  const { runId } = await runSorry(shared);
  const reason = "A joke \u0000 😀 '; --";
  await labelRow("1", { ...SORRY, status: "pass", by: "ana", reason }, { log: shared });
  expect(await verdicts(shared)).toEqual(["pass", "pass"]);

  await copyRun(shared, laptop);
  expect(await readLabels(laptop, runId)).toMatchObject([{ by: "ana", reason }]);
  await labelRow("1", { ...SORRY, status: "withdrawn", by: "ben" }, { log: laptop });
  await copyRun(laptop, shared);
  expect(await verdicts(shared)).toEqual(["fail", "fail"]);
  expect(await readLabelHistory(shared, runId)).toEqual(await readLabelHistory(laptop, runId));
});
